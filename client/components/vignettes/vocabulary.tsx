import { createContext, type ReactNode, use, useMemo } from "react";
import type { Vocabulary } from "../../../shared/vignettes.ts";
import type { EditorProps } from "../../games/contract.ts";
import { Editing, useEditing } from "../forms/editing.ts";
import { withoutLeftovers } from "./leftovers.ts";
import "./vignettes.css";

const Context = createContext<Vocabulary | null>(null);

export const useVocabulary = () => use(Context) as Vocabulary;

/** Gives the forms of scenes and zones the game's words, and tidies up after each of their edits. */
export function Speaking({ vocabulary, children }: { vocabulary: Vocabulary; children: ReactNode }) {
  const outer = useEditing();
  const editing = useMemo(
    (): EditorProps => ({
      ...outer,
      change: (update, gesture) =>
        outer.change((before) => {
          const after = update(before);
          return { ...after, script: withoutLeftovers(after.script) };
        }, gesture),
    }),
    [outer],
  );
  return (
    <Context value={vocabulary}>
      <Editing value={editing}>{children}</Editing>
    </Context>
  );
}
