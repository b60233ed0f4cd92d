import { useTranslation } from "react-i18next";
import type { Curve } from "../../../shared/observer/lens.ts";
import { clockTime } from "../../texts/time.ts";
import { useText } from "../../texts/use-text.ts";
import { lineOf, rangeOf, reading } from "../review/timeline/drawing.ts";
import { holds, type Span } from "../review/timeline/scale.ts";
import { Drawing } from "../review/timeline/track.tsx";

type Props = { before: readonly Curve[]; after: readonly Curve[]; span: Span };

/** Each of the game's curves from the fork on, with both plays on one scale. */
export function CurvePairs({ before, after, span }: Props) {
  const { t, i18n } = useTranslation();
  const words = useText();
  const charts = [...new Map([...before, ...after].map((curve) => [curve.id, curve])).values()].flatMap((curve) => {
    const [first = [], second = []] = [before, after].map((side) => side.find(({ id }) => id === curve.id)?.points);
    const shown = [first, second].flatMap((points) =>
      points.filter(([tick], index) => holds(span, points[index + 1]?.[0] ?? tick)),
    );
    return shown.length > 0 ? { ...curve, first, second, range: rangeOf(shown) } : [];
  });
  if (charts.length === 0) return null;
  return (
    <section className="card stack">
      <h2>{t("compare.curves")}</h2>
      <div className="compare-curves">
        {charts.map(({ id, name, unit, first, second, range }) => {
          const read = (value: number | undefined) => reading(value, unit, i18n.language);
          return (
            <figure key={id}>
              <figcaption>
                <b>{words(name)}</b>
                <span className="before">{t("compare.ends-before", { value: read(first.at(-1)?.[1]) })}</span>
                <span className="after">{t("compare.ends-after", { value: read(second.at(-1)?.[1]) })}</span>
              </figcaption>
              <p className="compare-scale">
                <span>{read(range.most)}</span> <span>{read(range.least)}</span>
              </p>
              <div className="compare-plot">
                <Drawing>
                  <path className="before" d={lineOf(first, span, range)} />
                  <path className="after" d={lineOf(second, span, range)} />
                </Drawing>
              </div>
              <p className="compare-times">
                <time>{clockTime(span.from)}</time> <time>{clockTime(span.to)}</time>
              </p>
            </figure>
          );
        })}
      </div>
    </section>
  );
}
