import { memo, use } from "react";
import { useTranslation } from "react-i18next";
import type { Curve } from "../../../../shared/observer/lens.ts";
import { useText } from "../../../texts/use-text.ts";
import { lineOf, rangeOf, reading, valueAt } from "./drawing.ts";
import { Drawing, RulerContext, Track } from "./track.tsx";

/** The game's curves, each on a scale of its own, with their values at `tick`. */
export function CurveLane({ curves, tick }: { curves: readonly Curve[]; tick: number }) {
  const { i18n } = useTranslation();
  const words = useText();
  return (
    <div className="lane curves">
      <ul>
        {curves.map((curve) => (
          <li key={curve.id} title={words(curve.name)}>
            <svg width={16} height={4} aria-hidden="true">
              <path d="M0 2H16" />
            </svg>
            <span>{words(curve.name)}</span> <b>{reading(valueAt(curve, tick), curve.unit, i18n.language)}</b>
          </li>
        ))}
      </ul>
      <Lines curves={curves} />
    </div>
  );
}

const Lines = memo(function Lines({ curves }: { curves: readonly Curve[] }) {
  const { span } = use(RulerContext);
  return (
    <Track>
      <Drawing>
        {curves.map(({ id, points }) => (
          <path key={id} d={lineOf(points, span, rangeOf(points))} />
        ))}
      </Drawing>
    </Track>
  );
});
