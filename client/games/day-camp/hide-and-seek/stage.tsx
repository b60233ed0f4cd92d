import { Apple, Brain, Eye, Move, Timer } from "lucide-react";
import {
  APPLES_A_ROUND,
  type HuntPicture,
  huntIn,
  isInDanger,
  isPondering,
  type Way,
} from "../../../../shared/games/day-camp/hide-and-seek.ts";
import { useKeys } from "../../../session/use-keys.ts";
import { Avatar } from "../parts/avatar.tsx";
import { Fact } from "../parts/fact.tsx";
import { Gauge } from "../parts/gauge.tsx";
import { recent } from "../scene/recent.ts";
import { HeatLegend, HeatSwitch, useHeatShown } from "./heat.tsx";
import { NOISE_SECONDS } from "./marks.ts";
import { MazeView } from "./maze-view.tsx";
import type { MazeProps } from "./props.ts";
import { useMazeWording } from "./words.ts";
import "../hud.css";
import "./maze.css";

/** A key that is held takes its next step only this near the end of the last, so that letting go stops the hider. */
const REPEAT_TICKS = 1.5;

export function Stage({ backdrop: hedges, view, now, act }: MazeProps) {
  const hunt = huntIn(view.entities);
  const showsHeat = useHeatShown();
  if (!hunt) return null;
  const play = hunt.round.seat === view.seat && hunt.round.phase !== "over" ? act : undefined;
  return (
    <div className="camp-stage maze-stage">
      <Hud hunt={hunt} />
      <MazeView
        hedges={hedges}
        now={now}
        frameAt={(tick) => ({ hunt, tick, showsHeat, events: recent(view.events, tick, NOISE_SECONDS) })}
        onCell={play && ((cell) => play({ type: "go", cell }))}
      />
      <div className="maze-overlay" data-danger={isInDanger(hedges, hunt)}>
        <Card hunt={hunt} play={play} />
      </div>
      <footer>
        <HeatSwitch />
        {showsHeat && <HeatLegend seeker={hunt.seeker.who} />}
      </footer>
      {play && <Keys hunt={hunt} now={now} play={play} />}
    </div>
  );
}

type Played = { hunt: HuntPicture; play: MazeProps["act"] };

function Keys({ hunt: { round, hider, pocket }, now, play }: Played & Pick<MazeProps, "now">) {
  const step = (way: Way) => (event: KeyboardEvent) => {
    const isAhead = pocket?.route.length || now() < hider.motion.end - REPEAT_TICKS;
    if (!event.repeat || !isAhead) play?.({ type: "step", way });
  };
  useKeys({
    ArrowUp: step("north"),
    ArrowRight: step("east"),
    ArrowDown: step("south"),
    ArrowLeft: step("west"),
    t: ({ repeat }) => !repeat && round.phase === "seeking" && play?.({ type: "throw" }),
  });
  return null;
}

function Hud({ hunt: { round } }: { hunt: HuntPicture }) {
  const { say } = useMazeWording();
  const { number, of, phase, seconds, picked } = round;
  const left = phase === "counting" ? seconds : round.left;
  return (
    <div className="camp-hud">
      {of > 1 && <strong>{say("maze.round", { number, of })}</strong>}
      <span className="camp-hud-score">
        <Timer />
        <strong className="maze-left">{say("maze.left", { left })}</strong>
        <Gauge label={say("maze.left", { left })} value={left} most={seconds} tone="warning" />
      </span>
      <span>
        <Apple />
        {say("maze.apples", { picked, most: APPLES_A_ROUND })}
      </span>
    </div>
  );
}

function Card({ hunt, play }: Played) {
  const { round, seeker, hider } = hunt;
  const { say, name } = useMazeWording();
  const names = { seeker: name(seeker.who), hider: name(hider.who) };
  const last = round.scores.at(-1);
  if (isPondering(hunt)) return <p className="maze-call maze-pondering">{say("maze.pondering", names)}</p>;
  if (round.phase === "seeking") return null;
  if (round.phase === "over" && last) {
    const { isFound, ...figures } = last;
    return (
      <p className="maze-call" data-found={isFound}>
        <strong>{say(isFound ? "maze.found" : "maze.safe")}</strong>
        {say("maze.result", figures)}
      </p>
    );
  }
  if (round.phase === "counting" || !play)
    return <p className="maze-call">{say(round.phase === "counting" ? "maze.counting" : "maze.waiting", names)}</p>;
  return (
    <section className="maze-card" data-first={round.number === 1}>
      <header>
        <Avatar who={seeker.who} size={56} />
        <h2>{say("maze.goal", { ...names, seconds: round.seconds })}</h2>
      </header>
      {round.number === 1 && (
        <div className="stack tight">
          <Fact icon={Move}>{say("maze.rule.move")}</Fact>
          <Fact icon={Eye}>{say("maze.rule.sight", names)}</Fact>
          <Fact icon={Brain}>{say("maze.rule.heat", names)}</Fact>
          <Fact icon={Apple}>{say("maze.rule.apple")}</Fact>
        </div>
      )}
      <button type="button" className="button primary" onClick={() => play({ type: "ready" })}>
        {say("maze.start")}
      </button>
    </section>
  );
}
