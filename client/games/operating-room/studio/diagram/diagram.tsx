import { useEffect, useState } from "react";
import { useEditing } from "../../../../components/forms/editing.ts";
import { ProblemsAt } from "../../../../components/forms/problems.tsx";
import { Loading } from "../../../../components/loading.tsx";
import { useSay } from "../words/use-say.ts";
import { Marks } from "./marks.tsx";
import { OpenDiagram } from "./open-diagram.tsx";
import { Side } from "./side.tsx";
import { Toolbar } from "./toolbar.tsx";
import { useBoard } from "./use-board.ts";
import "./diagram.css";

/** A place is turned to once, and not again whenever the diagram comes back on screen. */
const answered = new WeakSet<object>();

export function Diagram() {
  const { say } = useSay();
  const { sought, rehearsal } = useEditing();
  const [container, setContainer] = useState<HTMLElement | null>(null);
  const { board, status, selected } = useBoard(container);

  useEffect(() => {
    if (!board || !sought || answered.has(sought)) return;
    answered.add(sought);
    if (sought.path?.[0] === "diagram" || sought.path?.[0] === "actions") board.select(sought.element);
  }, [board, sought]);

  // The side panel takes its room from the board, and must not leave what it is about out of sight.
  useEffect(() => board?.lookout.turnTo(board.element(selected)), [board, selected]);

  const element = board?.element(selected);
  const hint = rehearsal ? (rehearsal.stale ? "rehearsal.stale" : "rehearsal.legend") : "diagram.welcome";
  return (
    <div className="case-diagram">
      {board && <Toolbar board={board} selected={selected} />}
      <div className="case-sheet">
        <section ref={setContainer} className="case-board" aria-label={say("page.diagram")} />
        {status === "loading" && <Loading />}
        {(status === "missing" || status === "unreadable") && (
          <div className="case-blank stack">
            <p>{say(`diagram.${status}`)}</p>
            {status === "unreadable" && <ProblemsAt path={["diagram"]} />}
            <OpenDiagram label={say("diagram.open")} />
          </div>
        )}
        {board && !element && <p className="case-hint soft small">{say(hint)}</p>}
        {board && <Marks board={board} selected={selected} />}
      </div>
      {board && element && <Side key={element.id} board={board} element={element} />}
    </div>
  );
}
