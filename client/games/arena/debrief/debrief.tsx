import type { Backdrop } from "../../../../shared/games/arena/backdrop.ts";
import type { Details } from "../../../../shared/games/arena/details.ts";
import { PATROLS, SIDES, type Side } from "../../../../shared/games/arena/ruleset.ts";
import type { DebriefProps } from "../../contract.ts";
import { ChildSketch } from "../art/sketch.tsx";
import { Emblem, sideColour, TraitLine } from "../parts/symbols.tsx";
import { useWording } from "../words/use-wording.ts";
import { Race } from "./race.tsx";
import "./debrief.css";

const FIGURES = ["recruited", "spent", "soaked", "captures", "lost"] as const;

export function Debrief({ backdrop, details, onPick }: DebriefProps<Backdrop, Details>) {
  const { say, words } = useWording();
  const { rounds, turningPoints } = details;
  return (
    <div className="arena-debrief">
      {(rounds.length > 0 || turningPoints.length > 0) && (
        <section className="card stack">
          <h2>{say("debrief.course")}</h2>
          {rounds.length > 0 && (
            <div className="arena-races">
              {(["points", "posts", "team"] as const).map((figure) => (
                <Race key={figure} rounds={rounds} figure={figure} />
              ))}
            </div>
          )}
          {turningPoints.length > 0 && <h3>{say("debrief.turns")}</h3>}
          <ol className="arena-turning">
            {[...turningPoints.entries()].map(([at, { round, tick, side, text }]) => (
              <li key={at}>
                <button type="button" className="button quiet" onClick={() => onPick(tick)}>
                  <Emblem side={side} />
                  <b>{say("round.short", { round })}</b>
                  {words(text)}
                </button>
              </li>
            ))}
          </ol>
        </section>
      )}
      <section className="card stack">
        <h2>{say("debrief.patrols")}</h2>
        <p className="soft">{say("debrief.patrols.hint")}</p>
        <div className="arena-accounts">
          {SIDES.map((side) => (
            <Account key={side} {...{ backdrop, details, side }} />
          ))}
        </div>
      </section>
    </div>
  );
}

function Account({ backdrop, details, side }: { backdrop: Backdrop; details: Details; side: Side }) {
  const { say, words } = useWording();
  const { bot, patrols, unspent, firstAttack } = details.sides[side];
  const name = backdrop.bots.find(({ id }) => id === bot)?.name;
  return (
    <div className="stack tight" style={sideColour(side)}>
      <table>
        <caption>
          <Emblem side={side} /> {say(side)}
          {name && ` · ${words(name)}`}
        </caption>
        <thead>
          <tr>
            {(["patrol", "worth", ...FIGURES] as const).map((column) => (
              <th key={column} scope="col">
                {say(`debrief.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {PATROLS.toSorted((a, b) => details.worth[b] - details.worth[a]).map((patrol) => (
            <tr key={patrol}>
              <th scope="row">
                <div>
                  <ChildSketch side={side} patrol={patrol} id={PATROLS.indexOf(patrol)} height={44} />
                  <span>
                    {say(patrol)}
                    <TraitLine traits={details.rules.patrols[patrol]} priced />
                  </span>
                </div>
              </th>
              <td>
                {details.worth[patrol]}
                <progress value={details.worth[patrol]} max={100} aria-hidden />
              </td>
              {FIGURES.map((figure) => (
                <td key={figure}>{patrols[patrol].recruited > 0 ? patrols[patrol][figure] : "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="soft small">
        {firstAttack === null ? say("debrief.peaceful") : say("debrief.first", { round: firstAttack })}{" "}
        {say("debrief.unspent", { tokens: say("tokens", { count: unspent }) })}
      </p>
    </div>
  );
}
