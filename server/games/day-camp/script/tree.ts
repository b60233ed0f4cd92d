import { z } from "zod";
import { MOST_BRANCHES, MOST_LEVELS, MOST_SECONDS, type Tree } from "../../../../shared/behaviour.ts";
import { ACTS, type ActName, CONDITIONS, SIGNALS } from "../../../../shared/games/day-camp/vocabulary.ts";
import type { Localised } from "../../../../shared/text.ts";

const KINDS = ["do", "check", "sequence", "first", "repeat", "run"] as const;

const EMPTY = { en: "Put something here.", fr: "Mettez quelque chose ici." };
const UNSAID = { en: "Pick where or how.", fr: "Choisissez où ou comment." };
const GARBLED = {
  en: "This node mixes settings that do not go together. Replace it.",
  fr: "Ce nœud mêle des réglages incompatibles. Remplacez-le.",
};

/** One object with optional fields rather than a union, so that a mistake is reported where it is. */
function treeWithin(levels: number): z.ZodType<Tree> {
  if (levels === 0) return z.never(`a tree is ${MOST_LEVELS} levels deep at most`);
  const tree = treeWithin(levels - 1);
  const branches = z.array(tree).min(1).max(MOST_BRANCHES).optional();
  return z
    .strictObject({
      do: z.enum(Object.keys(ACTS) as ActName[]).optional(),
      with: z.string().optional(),
      seconds: z.number().positive().max(MOST_SECONDS).optional(),
      check: z.enum(CONDITIONS).optional(),
      sequence: branches,
      first: branches,
      repeat: tree.optional(),
      run: tree.optional(),
      on: z.partialRecord(z.enum(SIGNALS), tree).optional(),
    })
    .superRefine((node, context) => {
      const complain = (message: string, text: Localised, ...path: string[]) =>
        context.addIssue({ code: "custom", message, path, params: { text } });
      const kinds = KINDS.filter((kind) => kind in node).length;
      if (kinds !== 1) return complain(`expected one of ${KINDS.join(", ")}`, kinds === 0 ? EMPTY : GARBLED);
      if ("run" in node !== "on" in node) complain("`run` and `on` go together", GARBLED);
      if (!node.do && ("with" in node || "seconds" in node)) complain("`with` and `seconds` go with `do`", GARBLED);
      if (!node.do) return;
      const allowed: readonly string[] = ACTS[node.do];
      if (allowed.length === 0 && "with" in node) complain(`${node.do} takes nothing`, GARBLED, "with");
      if (allowed.length > 0 && !allowed.includes(node.with ?? ""))
        complain(`expected one of ${allowed.join(", ")}`, UNSAID, "with");
    }) as z.ZodType<Tree>;
}

/** The limit on depth also stops a YAML anchor that holds itself. */
export const tree = treeWithin(MOST_LEVELS);
