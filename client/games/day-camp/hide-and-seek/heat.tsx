import { useSyncExternalStore } from "react";
import { SharedValue } from "../../../components/shared-value.ts";
import { HEAT_BANDS } from "./bands.ts";
import { useMazeWording } from "./words.ts";

const hidden = new SharedValue<true>();
export const useHeatShown = () => useSyncExternalStore(hidden.subscribe, hidden.get) === null;

export function HeatSwitch() {
  const { say } = useMazeWording();
  const shown = useHeatShown();
  return (
    <label className="maze-switch">
      <input type="checkbox" checked={shown} onChange={() => hidden.set(shown || null)} />
      {say("maze.heat")}
    </label>
  );
}

export function HeatLegend({ seeker }: { seeker: string }) {
  const { say, name, percent } = useMazeWording();
  return (
    <figure className="maze-legend">
      <figcaption>{say("maze.legend", { seeker: name(seeker) })}</figcaption>
      <ol>
        <li>{say("maze.ruled-out")}</li>
        {HEAT_BANDS.map(({ from, colour, ink }, band) => (
          <li key={from} style={{ background: colour, color: ink }}>
            {band === 0 ? `< ${percent(HEAT_BANDS[1].from)}` : `${percent(from)} +`}
          </li>
        ))}
      </ol>
    </figure>
  );
}

export function MarksLegend() {
  const { say } = useMazeWording();
  return (
    <ul className="maze-marks">
      {(["sight", "next", "leaves"] as const).map((mark) => (
        <li key={mark} data-mark={mark}>
          {say(`maze.key.${mark}`)}
        </li>
      ))}
    </ul>
  );
}
