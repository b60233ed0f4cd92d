import { is } from "bpmn-js/lib/util/ModelUtil";
import { useEffect, useEffectEvent, useReducer, useState } from "react";
import { withoutElements } from "../../../../../shared/games/operating-room/studio/forget.ts";
import { DIAGRAM_FILE } from "../../../../../shared/games/operating-room/studio/outline.ts";
import { valueAt, withValue } from "../../../../../shared/paths.ts";
import type { Work } from "../../../../../shared/protocol/studio.ts";
import { useCase } from "../outline.ts";
import { useSay } from "../words/use-say.ts";
import { Board, type Edit } from "./board.ts";
import { labelsOf, withLabel } from "./names.ts";

function fileOf({ script }: Work): string {
  const name = valueAt(script, ["diagram"]);
  return typeof name === "string" && name ? name : DIAGRAM_FILE;
}

export const withDiagram = (work: Work, xml: string): Work => ({
  ...work,
  script: withValue(work.script, ["diagram"], fileOf(work)),
  files: { ...work.files, [fileOf(work)]: xml },
});

/** A board in `container` that is kept in step with the work. `drawing` changes whenever its elements may have. */
export function useBoard(container: HTMLElement | null) {
  const { language } = useSay();
  const { work, change } = useCase().own;
  const xml = valueAt(work.files, [fileOf(work)]);
  const [board, setBoard] = useState<Board>();
  const [shown, setShown] = useState<{ board: Board; isReadable: boolean }>();
  const [selected, setSelected] = useState<string>();
  const [drawing, redraw] = useReducer((count: number) => count + 1, 0);

  const edited = useEffectEvent(({ xml: saved, removed, renamed }: Edit) =>
    change(
      (now) => {
        const script = renamed.reduce((named, [id, label]) => withLabel(named, id, label, language), now.script);
        return withDiagram({ ...now, script: withoutElements(script, removed) }, saved);
      },
      renamed.length === 1 && removed.length === 0 ? `label ${renamed[0]?.[0]}` : undefined,
    ),
  );

  useEffect(() => {
    if (!container) return;
    const opened = new Board(container, language, { edited, selected: setSelected, drawn: redraw });
    setBoard(opened);
    return () => opened.close();
  }, [container, language]);

  useEffect(() => {
    if (!board || typeof xml !== "string") return;
    board.show(xml).then(
      () => setShown({ board, isReadable: true }),
      () => setShown({ board, isReadable: false }),
    );
  }, [board, xml]);

  const isReady = typeof xml === "string" && shown?.board === board && shown?.isReadable;
  useEffect(() => {
    if (!board || !isReady || !shown) return;
    const named = board.elements.filter((element) => is(element, "bpmn:Activity") || is(element, "bpmn:Lane"));
    board.relabel(
      labelsOf(
        work.script,
        named.map(({ id }) => id),
        language,
      ),
    );
  }, [board, isReady, shown, work.script, language]);

  const status =
    typeof xml !== "string"
      ? "missing"
      : shown?.board !== board || !shown
        ? "loading"
        : isReady
          ? "ready"
          : "unreadable";
  return { board: isReady ? board : undefined, status, selected, drawing } as const;
}
