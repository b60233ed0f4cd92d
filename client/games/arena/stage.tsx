import { BookOpenText, GraduationCap, X, ZoomIn, ZoomOut } from "lucide-react";
import { use, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Cell } from "../../../shared/games/arena/field.ts";
import { PATROLS } from "../../../shared/games/arena/ruleset.ts";
import { Loading } from "../../components/loading.tsx";
import { useKeys } from "../../session/use-keys.ts";
import { DirectionContext, isBare } from "../../stage/observer/direction.ts";
import { ObserverSwitches } from "../../stage/observer/switches.tsx";
import { useCoach } from "./coach.ts";
import { Hud, useHeadline } from "./hud.tsx";
import { EndTurn, Purse, RecruitCards } from "./parts/buttons.tsx";
import { sideColour, TraitLine } from "./parts/symbols.tsx";
import type { ArenaProps } from "./props.ts";
import { RuleCards } from "./rule-cards.tsx";
import type { Camera } from "./scene/show.ts";
import { HURRY_SECONDS, secondsLeft } from "./turn-clock.ts";
import { type Board, useBoard } from "./use-board.ts";
import { useDescription } from "./words/use-description.ts";
import { useWording } from "./words/use-wording.ts";
import { World } from "./world.tsx";
import "./stage.css";

const ZOOM_STEP = 1.5;

export function Stage(props: ArenaProps) {
  const { t } = useTranslation();
  const board = useBoard(props);
  return board ? <Match {...props} board={board} /> : <Loading label={t("stage.loading")} />;
}

function Match({ board, backdrop, view, now, act }: ArenaProps & { board: Board }) {
  const { t } = useTranslation();
  const { say } = useWording();
  const bare = isBare(use(DirectionContext));
  const [pointed, point] = useState<Cell>();
  const [camera, setCamera] = useState<Camera>();
  const cursor = useRef<HTMLButtonElement>(null);
  const { own, plays, match } = board;
  // A pause takes `act` away, but a player keeps the tray, so that the field keeps its size.
  const [isPlayer, setPlayer] = useState(false);
  const [showsRules, showRules] = useState(false);
  if (act && own && !isPlayer) {
    setPlayer(true);
    showRules(match.round === 1 && own.children.length === 0);
  }
  // The cards hide the field and its clock, so they make way once, while the turn can still be played.
  const seconds = plays ? secondsLeft(match, view.tick) : Infinity;
  const hurries = seconds <= HURRY_SECONDS;
  const [hurried, setHurried] = useState(hurries);
  if (hurries !== hurried) {
    setHurried(hurries);
    if (hurries) showRules(false);
  }

  function selectNext() {
    const cell = board.selectNext();
    if (!cell) return;
    point(cell);
    camera?.bringIntoView(cell);
    cursor.current?.focus({ preventScroll: true });
  }
  const recruits = PATROLS.map((patrol, index) => [index + 1, () => board.give({ type: "recruit", patrol })]);
  useKeys({
    ...(act && { r: () => showRules(true), Escape: () => board.select(null) }),
    ...(plays && { n: selectNext, e: board.endTurn, ...Object.fromEntries(recruits) }),
  });

  const zooms = [
    { label: t("stage.zoom-out"), icon: <ZoomOut />, factor: 1 / ZOOM_STEP },
    { label: t("stage.zoom-in"), icon: <ZoomIn />, factor: ZOOM_STEP },
  ];
  return (
    <div className="arena-stage">
      <Hud {...{ board, backdrop, view }} />
      <World {...{ board, view, now, pointed, point, cursor }} onCamera={setCamera} />
      {!bare && (
        <div className="arena-caption">
          <Caption board={board} pointed={pointed} coached={act !== undefined} />
          {camera && board.sides.length > 0 && <ObserverSwitches />}
          {zooms.map(({ label, icon, factor }) => (
            <button
              key={label}
              type="button"
              className="button quiet arena-zoom"
              aria-label={label}
              title={label}
              onClick={() => camera?.zoom(factor)}
            >
              {icon}
            </button>
          ))}
          <button type="button" className="button quiet" aria-keyshortcuts="R" onClick={() => showRules(true)}>
            <BookOpenText />
            {say("rules")}
          </button>
        </div>
      )}
      {isPlayer && own && (
        <div className="arena-tray">
          <Purse own={own} />
          <RecruitCards board={board} own={own} />
          <EndTurn board={board} />
        </div>
      )}
      {match.result && isPlayer && <Finale board={board} by={match.result.by} />}
      {showsRules && <RuleCards board={board} seconds={seconds} onClose={() => showRules(false)} />}
    </div>
  );
}

/** Two lines under the field: the coach's advice, and what is pointed at. */
function Caption({ board, pointed, coached }: { board: Board; pointed: Cell | undefined; coached: boolean }) {
  const { say } = useWording();
  const { describe } = useDescription(board);
  const { advice, dismiss } = useCoach(board);
  const cell = pointed ?? board.selected?.at;
  const there = board.pieces.find(({ at }) => String(at) === String(cell));
  const advises = coached && advice !== undefined;
  return (
    <>
      <div>
        {advises && (
          <p className="arena-advice" role="status" aria-label={say("coach")}>
            <GraduationCap />
            {say(advice)}
          </p>
        )}
        {(cell || !advises) && (
          <p>
            {cell ? describe(cell) : say(board.sides.length === 0 ? "field.hidden" : "field.hint")}
            {there && <TraitLine traits={board.rules.patrols[there.patrol]} />}
          </p>
        )}
      </div>
      {advises && (
        <button
          type="button"
          className="button quiet"
          aria-label={say("coach.skip")}
          title={say("coach.skip")}
          onClick={dismiss}
        >
          <X />
        </button>
      )}
    </>
  );
}

function Finale({ board, by }: { board: Board; by: "flag" | "points" | "forfeit" }) {
  const { say } = useWording();
  const { result, points } = board.match;
  return (
    <p className="arena-finale" style={result?.winner ? sideColour(result.winner) : undefined}>
      <b>{useHeadline(board)}</b>
      {say(`by.${by}`, { more: Math.max(points.red, points.blue), fewer: Math.min(points.red, points.blue) })}
    </p>
  );
}
