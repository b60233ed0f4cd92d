import { ArrowDown, ArrowUp, Timer } from "lucide-react";
import { otherSide, PATROLS, type Patrol, type Side, TRAITS } from "../../../shared/games/arena/ruleset.ts";
import { Dialog } from "../../components/dialog.tsx";
import type { Pen } from "../../stage/storybook/pen.ts";
import { paintChild } from "./art/child.ts";
import { paintFlag, paintPost } from "./art/places.ts";
import { CellSketch, ChildSketch, Sketch } from "./art/sketch.tsx";
import { notableTraits } from "./notable-traits.ts";
import { TRAIT_ICONS } from "./parts/symbols.tsx";
import type { Board } from "./use-board.ts";
import { useWording } from "./words/use-wording.ts";
import "./rule-cards.css";

const VIGNETTE = { left: -32, top: -62, width: 66, height: 70 };

const focus = (button: HTMLButtonElement | null) => void setTimeout(() => button?.focus({ preventScroll: true }));

/** The goal, and what each patrol can do in this match. `seconds` are left of the reader's turn, if finite. */
export function RuleCards({ board, seconds, onClose }: { board: Board; seconds: number; onClose(): void }) {
  const { say } = useWording();
  const { rules, match, own } = board;
  const side = own?.side ?? "red";
  const goals = [
    {
      key: "flag",
      params: { carry: rules.carry },
      paint: (pen: Pen) => pen.at(-12, 2, () => paintFlag(pen, otherSide(side)), { scale: 1.1 }),
    },
    {
      key: "posts",
      params: {
        points: say("points", { count: rules.points.post }),
        tokens: say("tokens", { count: rules.income.post }),
      },
      paint: (pen: Pen) => pen.at(0, -21, () => paintPost(pen, side)),
    },
    {
      key: "throw",
      params: { dry: rules.dry, points: say("points", { count: rules.points.tag }) },
      paint: (pen: Pen) => paintChild(pen, { side, patrol: "fox", id: 1, arm: "balloon", facing: 1 }),
    },
  ] as const;
  return (
    <Dialog wide title={say(match.drawn ? "rules.drawn" : "rules.default")} onClose={onClose}>
      <div className="arena-rules stack">
        <ul className="arena-goals">
          {goals.map(({ key, params, paint }) => (
            <li key={key}>
              <Sketch area={VIGNETTE} height={64} subject={side} paint={paint} />
              <p>
                <b>{say(`goal.${key}`, { rounds: rules.rounds })}</b> {say(`goal.${key}.text`, params)}
              </p>
            </li>
          ))}
        </ul>
        <ul className="arena-cards">
          {PATROLS.map((patrol) => (
            <Card key={patrol} {...{ board, side, patrol }} />
          ))}
        </ul>
        <footer>
          <details>
            <summary>{say("rules.ground")}</summary>
            <ul className="arena-goals">
              {(["w", "^", "~"] as const).map((letter, index) => {
                const terrain = (["wood", "hill", "pond"] as const)[index] ?? "grass";
                return (
                  <li key={letter}>
                    <CellSketch letter={letter} height={48} />
                    <p>
                      <b>{say(terrain)}</b> {say(`${terrain}.effect`)}
                    </p>
                  </li>
                );
              })}
            </ul>
            <p className="soft small">{say("rules.keys")}</p>
          </details>
          {Number.isFinite(seconds) && (
            <p className="arena-rules-clock" role="timer">
              <Timer />
              {say("rules.clock", { seconds })}
            </p>
          )}
          <button ref={focus} type="button" className="button primary" onClick={onClose}>
            {say("rules.go")}
          </button>
        </footer>
      </div>
    </Dialog>
  );
}

function Card({ board: { rules, draw }, side, patrol }: { board: Board; side: Side; patrol: Patrol }) {
  const { say } = useWording();
  const traits = rules.patrols[patrol];
  const notable = notableTraits(rules.patrols, draw, patrol);
  return (
    <li>
      <header>
        <ChildSketch side={side} patrol={patrol} id={PATROLS.indexOf(patrol)} height={92} />
        <div>
          <h3>{say(patrol)}</h3>
          {notable.length === 0 && <span className="chip">{say("ordinary")}</span>}
          {notable.map(({ trait, rank }) => (
            <span key={rank} className={rank === "best" ? "chip good" : "chip warning"}>
              {rank === "best" ? <ArrowUp /> : <ArrowDown />}
              {say(`${trait}.${rank}`)}
            </span>
          ))}
        </div>
      </header>
      <dl>
        {TRAITS.map((trait) => {
          const Icon = TRAIT_ICONS[trait];
          const most = Math.max(draw[trait][1], ...PATROLS.map((each) => rules.patrols[each][trait]));
          return (
            <div key={trait} data-rank={notable.find((each) => each.trait === trait)?.rank}>
              <dt>
                <Icon />
                {say(trait)}
              </dt>
              <dd>
                <progress value={traits[trait]} max={most} aria-hidden />
                {traits[trait]}
              </dd>
            </div>
          );
        })}
      </dl>
      <small>{say("throws-to-tag", { count: Math.ceil(rules.dry / traits.strength) })}</small>
    </li>
  );
}
