import { Apple, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Brain, Flag, MapPin, TriangleAlert } from "lucide-react";
import { huntIn, isInDanger, likeliestIn, nameOfCell, WAYS } from "../../../../shared/games/day-camp/hide-and-seek.ts";
import { Fact } from "../parts/fact.tsx";
import { MarksLegend } from "./heat.tsx";
import type { MazeProps } from "./props.ts";
import { useMazeWording } from "./words.ts";
import "./maze.css";

const ARROWS = { north: ArrowUp, east: ArrowRight, south: ArrowDown, west: ArrowLeft };

export function Panel({ backdrop: hedges, view, act }: MazeProps) {
  const { say, name, percent } = useMazeWording();
  const hunt = huntIn(view.entities);
  if (!hunt) return null;
  const { round, seeker, hider, chances, pocket } = hunt;
  const names = { seeker: name(seeker.who), hider: name(hider.who) };
  const at = (cell: number) => nameOfCell(hedges, cell);
  const [isOver, isSeeking] = [round.phase === "over", round.phase === "seeking"];
  const mayThrow = isSeeking && Boolean(pocket?.apples);
  return (
    <div className="camp-panel maze-panel">
      {act && pocket && (
        <fieldset className="maze-pad" aria-label={say("maze.moves")}>
          {WAYS.map((way, index) => {
            const Arrow = ARROWS[way];
            return (
              <button
                key={way}
                type="button"
                className="button"
                style={{ gridArea: way }}
                aria-label={say(`maze.${way}`)}
                aria-disabled={isOver || hedges.steps[hider.to]?.[index + 1] === hider.to}
                onClick={() => !isOver && act({ type: "step", way })}
              >
                <Arrow />
              </button>
            );
          })}
          <button
            type="button"
            className="button maze-throw"
            aria-disabled={!mayThrow}
            onClick={() => mayThrow && act({ type: "throw" })}
          >
            <Apple />
            {say("maze.throw", { apples: pocket.apples })}
            <small>{say("maze.throw-key")}</small>
          </button>
        </fieldset>
      )}
      <MarksLegend />
      <div className="maze-report">
        <Fact icon={MapPin}>{say("maze.where", { ...names, here: at(hider.cell), there: at(seeker.cell) })}</Fact>
        {round.apple !== null && <Fact icon={Apple}>{say("maze.apple-at", { cell: at(round.apple) })}</Fact>}
        {isSeeking && (
          <Fact icon={Brain} tone="story">
            {say("maze.suspects", {
              ...names,
              chance: percent(chances[hider.cell] ?? 0),
              cell: at(likeliestIn(chances)),
            })}
          </Fact>
        )}
        <div role="alert">
          {isInDanger(hedges, hunt) && (
            <Fact icon={TriangleAlert} tone="danger">
              <strong>{say("maze.danger")}</strong>
            </Fact>
          )}
        </div>
      </div>
      {round.of > 1 && round.scores.length > 0 && (
        <ol className="maze-scores" aria-label={say("maze.rounds")}>
          {[...round.scores.entries()].map(([index, { isFound, ...figures }]) => (
            <li key={index}>
              <strong>
                {say("maze.round", { number: index + 1, of: round.of })} · {say(isFound ? "maze.found" : "maze.safe")}
              </strong>
              {say("maze.result", figures)}
            </li>
          ))}
        </ol>
      )}
      {act && pocket && (
        <button type="button" className="button quiet" disabled={isOver} onClick={() => act({ type: "give-up" })}>
          <Flag />
          {say("maze.give-up")}
        </button>
      )}
    </div>
  );
}
