import type { Connection, Element } from "bpmn-js/lib/model/Types";
import { is } from "bpmn-js/lib/util/ModelUtil";
import { CircleAlert, EyeOff, Hand, Hourglass, TriangleAlert } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import { stoppedAt } from "../../../../../shared/games/operating-room/studio/outline.ts";
import { fieldsOf, listOf, valueAt } from "../../../../../shared/paths.ts";
import { useEditing } from "../../../../components/forms/editing.ts";
import { useCase } from "../outline.ts";
import { useSay } from "../words/use-say.ts";
import type { Board } from "./board.ts";

/** More bubbles than this would hide the diagram, so later problems show their sign alone. */
const MOST_BUBBLES = 2;

/** What is drawn over the diagram: problems, where anomalies show, and what a rehearsal did. */
export function Marks({ board, selected }: { board: Board; selected: string | undefined }) {
  const { say, words, percent, language } = useSay();
  const { problems, rehearsal, work } = useEditing();
  const { steps, ends } = useCase().outline;
  const faulty = [...new Set(problems.flatMap(({ element }) => element ?? []))];
  const inPlay = listOf(valueAt(work.script, ["variants"])).flatMap((variant) =>
    listOf(valueAt(variant, ["anomalies"])),
  );
  const altered = inPlay.flatMap((id) => Object.keys(fieldsOf(valueAt(work.script, ["anomalies", `${id}`, "alters"]))));
  const showing = steps.filter(({ id }) => {
    const source = valueAt(work.script, ["actions", id, "reads"]);
    return source && altered.some((fact) => fact.startsWith(`${source}.`));
  });

  const counted = [...steps.filter(({ id, element }) => id === element), ...ends].map(({ id }) => id);

  function tally(id: string) {
    if (!rehearsal?.runs) return null;
    const { runs = 0, times = 0 } = rehearsal.done[id] ?? {};
    const stuck = rehearsal.stuck.find(({ element }) => element === id)?.runs;
    const stopped = rehearsal.done[stoppedAt(id)]?.runs;
    // It may have been drawn since, and then "0%" would be about nothing.
    if (rehearsal.stale && runs === 0 && !stuck && !stopped) return null;
    const tone = stuck ? "stuck" : runs === 0 ? "never" : runs < rehearsal.runs ? "sometimes" : "always";
    return (
      <Mark key={id} board={board} id={id} place="below" tone={rehearsal.stale ? undefined : tone}>
        <span className={`case-tally ${tone}${rehearsal.stale ? " stale" : ""}`} data-tally={id}>
          {counted.includes(id) && (
            <b>
              {percent(runs / rehearsal.runs)}
              {times > runs && ` ×${(times / runs).toLocaleString(language, { maximumFractionDigits: 1 })}`}
            </b>
          )}
          {stuck && (
            <b className="stuck">
              <Hourglass />
              {say("rehearsal.stuck-mark", { runs: stuck })}
            </b>
          )}
          {stopped && (
            <b className="stopped">
              <Hand />
              {say("rehearsal.stopped-mark", { runs: stopped })}
            </b>
          )}
        </span>
      </Mark>
    );
  }

  return (
    <>
      {[...new Set([...counted, ...(rehearsal?.stuck ?? []).flatMap(({ element }) => element ?? [])])].map(tally)}
      {showing.map(({ id }) => (
        <Mark key={id} board={board} id={id} place="corner">
          <EyeOff className="case-hidden" role="img" aria-label={say("diagram.shows-anomaly")} />
        </Mark>
      ))}
      {faulty.map((id, at) => {
        const here = problems.filter(({ element }) => element === id);
        const { severity, text, message } =
          here.find((problem) => problem.severity === "error") ?? (here[0] as (typeof here)[0]);
        const cause = text ? words(text) : message;
        return (
          <Mark key={id} board={board} id={id} place="above" tone={severity}>
            <button
              type="button"
              className={`case-problem ${severity}`}
              aria-label={cause}
              onClick={() => board.select(id)}
            >
              {severity === "error" ? <CircleAlert /> : <TriangleAlert />}
              {at < MOST_BUBBLES && selected === undefined && <span>{cause}</span>}
            </button>
          </Mark>
        );
      })}
    </>
  );
}

type MarkProps = {
  board: Board;
  id: string;
  place: "above" | "below" | "corner";
  tone?: string | undefined;
  children: ReactNode;
};

/** Pinned to an element, which takes the `tone` as a class. */
function Mark({ board, id, place, tone, children }: MarkProps) {
  const [html] = useState(() => document.createElement("div"));
  const element = board.element(id);
  const { left, top } = element ? pinOf(element, place) : { left: 0, top: 0 };
  useEffect(() => {
    if (!element?.parent) return;
    const [overlays, canvas] = [board.get("overlays"), board.get("canvas")];
    html.className = `case-mark ${place}`;
    const scale = place === "above" ? false : { min: 0.5, max: 1.2 };
    const overlay = overlays.add(element, { html, position: { left, top }, scale });
    if (tone) canvas.addMarker(element.id, `case-${tone}`);
    return () => {
      overlays.remove(overlay);
      if (tone && board.element(element.id) === element) canvas.removeMarker(element.id, `case-${tone}`);
    };
  }, [board, element, html, left, top, place, tone]);
  return createPortal(children, html);
}

/** From the top left corner of the element's bounds. A flow is marked on its last stretch. */
function pinOf(element: Element, place: MarkProps["place"]): { left: number; top: number } {
  const { waypoints } = element as Partial<Connection>;
  const [from, to] = waypoints?.slice(-2) ?? [];
  if (waypoints && from && to) {
    const least = (axis: "x" | "y") => Math.min(...waypoints.map((point) => point[axis]));
    return {
      left: (from.x + to.x) / 2 - least("x"),
      top: (from.y + to.y) / 2 - least("y") + (place === "below" ? 8 : 0),
    };
  }
  if (is(element, "bpmn:Lane") || is(element, "bpmn:Participant")) return { left: 50, top: 40 };
  const { width, height } = element;
  return {
    above: { left: width / 2, top: 0 },
    below: { left: width / 2, top: height },
    corner: { left: width, top: 0 },
  }[place];
}
