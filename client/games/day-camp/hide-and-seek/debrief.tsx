import { Brain, Ear, Footprints, Play, Shuffle } from "lucide-react";
import { useState } from "react";
import { standingAt } from "../../../../shared/entity.ts";
import {
  doubtOf,
  type Hedges,
  type HuntDetails,
  likeliestIn,
  nameOfCell,
  type Reasoning,
} from "../../../../shared/games/day-camp/hide-and-seek.ts";
import type { InterludeDebriefProps } from "../interludes/interlude.ts";
import { Fact } from "../parts/fact.tsx";
import { HeatLegend, MarksLegend } from "./heat.tsx";
import type { Frame } from "./maze-scene.ts";
import { MazeView } from "./maze-view.tsx";
import { useMazeWording } from "./words.ts";
import "../parts/parts.css";
import "./maze.css";

type Props = InterludeDebriefProps<Hedges, HuntDetails>;

export function Debrief(props: Props) {
  const { say, name } = useMazeWording();
  const { rounds } = props.details;
  const seeker = name(props.details.seeker);
  const [shown, setShown] = useState(0);
  const steps = rounds[shown]?.steps ?? [];
  if (rounds.length === 0) return null;
  return (
    <section className="card stack maze-debrief">
      <h2>{say("maze.debrief", { seeker })}</h2>
      <p>{say("maze.method", { seeker })}</p>
      <div className="camp-tabs">
        {[...rounds.entries()].map(([index, { isFound, steps, ...figures }]) => (
          <button key={index} type="button" aria-pressed={index === shown} onClick={() => setShown(index)}>
            {rounds.length > 1 && `${say("maze.nth", { number: index + 1 })} · `}
            {say(isFound ? "maze.found" : "maze.safe")}
            <small>{say("maze.result", figures)}</small>
          </button>
        ))}
      </div>
      {steps.length > 0 ? <Steps key={shown} {...props} steps={steps} /> : <p>{say("maze.no-steps", { seeker })}</p>}
    </section>
  );
}

/** A round, step by step. It opens on the last, where the round was decided. */
function Steps({ backdrop: hedges, details, onPick, steps }: Props & { steps: Reasoning[] }) {
  const { say, name, percent } = useMazeWording();
  const [index, setIndex] = useState(steps.length - 1);
  const step = steps[index] as Reasoning;
  const { chances, noise, seeker, to, hider, odds } = step;
  const at = (cell: number) => nameOfCell(hedges, cell);
  const doubts = steps.map((each) => doubtOf(each.chances));
  const position = say("maze.step", { step: index + 1, steps: steps.length });
  return (
    <div className="maze-steps">
      <div className="stack tight">
        <MazeView hedges={hedges} now={() => 0} frameAt={() => frameOf(hedges, details, step)} />
        <HeatLegend seeker={details.seeker} />
        <MarksLegend />
      </div>
      <div className="stack tight">
        <h3>{say("maze.doubt")}</h3>
        <div className="maze-doubts" aria-hidden>
          {steps.map(({ tick, noise }, bar) => (
            <span
              key={tick}
              data-current={bar === index}
              style={{ height: `${(100 * (doubts[bar] as number)) / Math.max(...doubts)}%` }}
              onPointerDown={() => setIndex(bar)}
            >
              {noise && <Ear />}
            </span>
          ))}
        </div>
        <label className="maze-slider">
          <input
            type="range"
            max={steps.length - 1}
            value={index}
            aria-valuetext={position}
            onChange={({ target }) => setIndex(target.valueAsNumber)}
          />
          <strong>{position}</strong>
        </label>
        {noise && <Fact icon={Ear}>{say(`maze.heard.${noise.cause}`, { cell: at(noise.cell) })}</Fact>}
        <Fact icon={Shuffle}>{say("maze.doubted", { cells: Math.round(doubts[index] as number) })}</Fact>
        <Fact icon={Brain}>
          {say("maze.believed", {
            cell: at(likeliestIn(chances)),
            chance: percent(chances[hider] ?? 0),
            here: at(hider),
            hider: name(details.hider),
          })}
        </Fact>
        <Fact icon={Footprints}>
          {say(to === seeker ? "maze.waited" : "maze.went", { cell: at(to), odds: percent(odds) })}
        </Fact>
        <button type="button" className="button screen-only" onClick={() => onPick(step.tick)}>
          <Play />
          {say("maze.replay")}
        </button>
      </div>
    </div>
  );
}

function frameOf({ cells }: Hedges, details: HuntDetails, { seeker, to, hider, chances }: Reasoning): Frame {
  const runner = (role: "seeker" | "hider", cell: number, next: number) => {
    const { column = 0, row = 0 } = cells[cell] ?? {};
    return { who: details[role], role, cell, to: next, motion: standingAt([column, row]) };
  };
  const round = { number: 1, of: 1, left: 0, seconds: 0, seat: "", apple: null, picked: 0, scores: [] };
  const runners = { seeker: runner("seeker", seeker, to), hider: runner("hider", hider, hider) };
  const hunt = { round: { ...round, phase: "seeking" as const }, chances, pocket: undefined, ...runners };
  return { hunt, tick: 0, events: [], showsHeat: true };
}
