import { z } from "zod";
import type { Work } from "../../shared/protocol/studio.ts";
import { untranslated } from "../../shared/text.ts";
import type { Studio } from "../games/contract.ts";
import { id, text } from "../games/script/fields.ts";
import { parseScript } from "../games/script/parse.ts";

const schema = z.strictObject({ id, title: text, answer: z.string().min(1), sheet: z.string().optional() });
export type ToyScript = z.output<typeof schema>;

export const toyWork = (script: object): Work => ({ game: "toy", script: { ...script }, files: {} });
export const TOY_WORK = toyWork({ title: "My toy", answer: "what-the-author-hid" });

/** No NPC finishes the toy, so every run is stuck. A `.toy` file is the answer alone. */
export const toyStudio: Studio = {
  schema,
  fileFields: ["sheet"],
  importers: { ".toy": async (title, answer) => toyWork({ title, answer }) },
  blank: async () => TOY_WORK,
  async read(work) {
    const parsed = parseScript(work.script, schema);
    const read = "script" in parsed ? { problems: [], scenario: parsed.script } : parsed;
    return { kind: "scenario", found: {}, ...read };
  },
  trace: (_, { events }) => ({
    done: { add: events.filter(({ kind }) => kind === "add").length },
    stuck: [{ key: "finish", name: untranslated("Finish"), path: ["answer"] }],
  }),
};
