import { Hand, HeartCrack, PackageCheck, ShieldAlert, Star, TriangleAlert } from "lucide-react";
import type { ComponentType } from "react";
import { useTranslation } from "react-i18next";
import {
  type Facts,
  type Gauges,
  type Panel,
  type Ranking,
  STACKS,
  type Stacks,
} from "../../../../shared/inspection.ts";
import { useText } from "../../../texts/use-text.ts";
import { Appraisal } from "./appraisal.tsx";
import { RunningStrategy } from "./running-strategy.tsx";
import { RunningTree } from "./running-tree.tsx";
import "./panels.css";

/** A new kind of panel is one more shape in `shared/inspection.ts`, and one more line here. */
const VIEWS: { [Kind in Panel["kind"]]: ComponentType<Extract<Panel, { kind: Kind }>> } = {
  tree: RunningTree,
  strategy: RunningStrategy,
  appraisal: Appraisal,
  stacks: FourStacks,
  ranking: RankedChoices,
  gauges: GaugeList,
  facts: FactList,
};

export function PanelView({ panel }: { panel: Panel }) {
  const words = useText();
  const View = VIEWS[panel.kind] as ComponentType<Panel>;
  return (
    <section className="stack tight">
      <h3>{words(panel.title)}</h3>
      <View {...panel} />
      {panel.note && <p className="soft small">{words(panel.note)}</p>}
    </section>
  );
}

/** Two rows may well read the same, and none holds any state, so they go by their place. */
const numbered = <Item,>(items: readonly Item[]) => [...items.entries()];

const STACK_ICONS = { wished: Hand, acquired: PackageCheck, threatened: ShieldAlert, lost: HeartCrack };

function FourStacks(stacks: Stacks) {
  const { t } = useTranslation();
  const words = useText();
  const most = stacks.mostLack;
  return (
    <div className="debugger-stacks">
      {STACKS.map((stack) => {
        const Icon = STACK_ICONS[stack];
        return (
          <section key={stack} className={stack}>
            <h4>
              <Icon />
              {t(`debugger.${stack}`)}
            </h4>
            {stacks[stack].length === 0 && <p className="soft">{t("debugger.empty")}</p>}
            <ol>
              {numbered(stacks[stack]).map(([at, { name, lack, detail }]) => (
                <li key={at}>
                  <b>{words(name)}</b>
                  {lack !== undefined && (
                    <span role="img" aria-label={t("debugger.lack", { lack, most })}>
                      {numbered(Array.from({ length: most })).map(([pip]) => (
                        <i key={pip} data-full={pip < lack} />
                      ))}
                    </span>
                  )}
                  {detail && <small>{words(detail)}</small>}
                </li>
              ))}
            </ol>
          </section>
        );
      })}
    </div>
  );
}

function RankedChoices({ columns, rows, empty }: Ranking) {
  const { t } = useTranslation();
  const words = useText();
  if (rows.length === 0) return <p className="soft">{words(empty)}</p>;
  return (
    <table className="debugger-ranking">
      <thead>
        <tr>
          {[t("debugger.choice"), ...columns.map(words)].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {numbered(rows).map(([at, { name, detail, share, figures, verdict }]) => (
          <tr key={at}>
            <th scope="row">
              <span className="row">
                <b>{words(name)}</b>
                {verdict && (
                  <span className="chip good">
                    <Star />
                    {words(verdict)}
                  </span>
                )}
              </span>
              {detail && <small>{words(detail)}</small>}
              <progress value={share} aria-hidden />
            </th>
            {numbered(figures).map(([column, figure]) => (
              <td key={column}>{words(figure)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function GaugeList({ gauges }: Gauges) {
  const words = useText();
  return (
    <ul className="debugger-gauges">
      {numbered(gauges).map(([at, { name, share, reading, pressing }]) => (
        <li key={at} data-pressing={pressing}>
          {words(name)}
          <progress value={share} aria-hidden />
          <b>
            {pressing && <TriangleAlert />}
            {words(reading)}
          </b>
        </li>
      ))}
    </ul>
  );
}

function FactList({ facts, empty }: Facts) {
  const words = useText();
  if (facts.length === 0) return <p className="soft">{words(empty)}</p>;
  return (
    <dl className="debugger-facts">
      {numbered(facts).map(([at, { label, values }]) => (
        <div key={at}>
          <dt>{words(label)}</dt>
          {numbered(values).map(([line, value]) => (
            <dd key={line}>{words(value)}</dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
