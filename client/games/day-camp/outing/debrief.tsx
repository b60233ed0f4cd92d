import { Play } from "lucide-react";
import {
  CLOSE_S,
  type Crossing,
  type OutingDetails,
  SAFE_S,
  type Town,
  type TownStreet,
} from "../../../../shared/games/day-camp/outing.ts";
import { ticksIn } from "../../../../shared/time.ts";
import type { InterludeDebriefProps } from "../interludes/interlude.ts";
import { useTownWording } from "./props.ts";
import "./debrief.css";

/** The ends of the two scales, in seconds. Whatever lies beyond is drawn at the end, with its true figure. */
const TALLEST_GAP_S = 18;
const MARGINS_S = { least: -4, most: 8 };
const MOST_GAPS = 12;
const LEAD_IN_TICKS = ticksIn(5);
const TONES = { safe: "good", tight: "warning", close: "danger" };

const percent = (share: number) => `${100 * Math.max(0, Math.min(1, share))}%`;
const onScale = (margin_s: number) => percent((margin_s - MARGINS_S.least) / (MARGINS_S.most - MARGINS_S.least));

export function Debrief({ backdrop: town, details, onPick }: InterludeDebriefProps<Town, OutingDetails>) {
  const { say } = useTownWording();
  const { crossings, together } = details;
  return (
    <section className="card stack town-debrief">
      <h2>{say("debrief.title")}</h2>
      {crossings.length === 0 ? (
        <p className="soft">{say("debrief.none")}</p>
      ) : (
        <>
          <p className="soft">{say("debrief.text", { together })}</p>
          <ul className="town-legend" aria-hidden>
            {(["refused", "missed", "taken", "enough"] as const).map((kind) => (
              <li key={kind}>
                <i className={kind} />
                {say(`debrief.${kind}`, { safe: SAFE_S })}
              </li>
            ))}
          </ul>
          {crossings.map((crossing) => (
            <Street
              key={crossing.street}
              street={town.streets[crossing.street] as TownStreet}
              crossing={crossing}
              onPick={onPick}
            />
          ))}
        </>
      )}
    </section>
  );
}

type Props = { street: TownStreet; crossing: Crossing };

function Street({ street, crossing, onPick }: Props & { onPick(tick: number): void }) {
  const { say, words, names } = useTownWording();
  const { grade, helped, looked, leftBehind, tick, waited_s: waited, late_s: late, gap_s: gap } = crossing;
  return (
    <article className="town-street">
      <div className="stack tight">
        <h3>{words(street.name)}</h3>
        <p className="row">
          <span className={`chip ${helped ? "warning" : TONES[grade]}`}>
            {say(`grade.${helped ? "helped" : grade}`)}
          </span>
          {street.practice && <span className="chip">{say("practice")}</span>}
          {!looked && !helped && <span className="chip warning">{say("debrief.unlooked")}</span>}
        </p>
        <p className="small">{say("debrief.wait", { waited, late, gap })}</p>
        {leftBehind.length > 0 && (
          <p className="small town-left">{say("debrief.left", { names: names(leftBehind) })}</p>
        )}
      </div>
      <Gaps street={street} crossing={crossing} />
      <Margin street={street} crossing={crossing} />
      <button
        type="button"
        className="button screen-only"
        aria-label={say("debrief.watch", { street: street.name })}
        onClick={() => onPick(Math.max(0, tick - LEAD_IN_TICKS))}
      >
        <Play />
      </button>
    </article>
  );
}

function Gaps({ street, crossing: { refused, gap_s } }: Props) {
  const { say, signed } = useTownWording();
  const figure = (seconds: number) => signed(seconds).replace("+", "");
  const enough = Math.round(10 * (street.needs_s + SAFE_S)) / 10;
  const bars = [
    ...refused.slice(-MOST_GAPS).map(({ gap_s, missed }) => ({ gap_s, kind: missed ? "missed" : "refused" })),
    { gap_s, kind: "taken" },
  ];
  const listed = refused.map((gap) => figure(gap.gap_s)).join("; ") || say("debrief.no-gap");
  return (
    <figure>
      <figcaption>{say("debrief.gaps")}</figcaption>
      <div className="town-gaps" role="img" aria-label={say("debrief.chart", { refused: listed, gap: gap_s, enough })}>
        <hr style={{ bottom: percent(enough / TALLEST_GAP_S) }} data-figure={figure(enough)} />
        {[...bars.entries()].map(([order, bar]) => (
          <i
            key={order}
            className={bar.kind}
            style={{ height: percent(bar.gap_s / TALLEST_GAP_S) }}
            data-figure={figure(bar.gap_s)}
          />
        ))}
      </div>
    </figure>
  );
}

function Margin({ street, crossing: { margin_s, closest } }: Props) {
  const { say, signed } = useTownWording();
  const lane = closest && street.lanes[closest.lane];
  const zones = { "--close": onScale(CLOSE_S), "--safe": onScale(SAFE_S) } as React.CSSProperties;
  return (
    <figure>
      <figcaption>{say("debrief.margin")}</figcaption>
      <p className="small">
        <strong>{say("seconds", { seconds: signed(margin_s) })}</strong>{" "}
        {lane && say(`debrief.${lane.kind}.${lane.from}`)}
      </p>
      <div className="town-margin" style={zones} aria-hidden>
        {[MARGINS_S.least, 0, SAFE_S, MARGINS_S.most].map((mark) => (
          <span key={mark} style={{ left: onScale(mark) }}>
            {signed(mark)}
          </span>
        ))}
        <i style={{ left: onScale(margin_s) }} />
      </div>
    </figure>
  );
}
