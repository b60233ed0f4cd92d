import { Flame, Video, VideoOff } from "lucide-react";
import { use } from "react";
import { useTranslation } from "react-i18next";
import { LAYERS } from "../../../shared/observer/potentials.ts";
import { DirectionContext } from "./direction.ts";
import { MARKS } from "./heat-picture.ts";
import "./switches.css";

/** The observer's two toggles, and the heat map's legend. A stage puts them where they hide nothing of its own. */
export function ObserverSwitches() {
  const { t } = useTranslation();
  const switches = use(DirectionContext)?.switches;
  if (!switches) return null;
  const { automatic, heatMap } = switches;
  return (
    <div className="observer-switches">
      {heatMap.on && (
        <ul className="observer-legend" aria-label={t("observer.legend")}>
          {LAYERS.map((layer) => (
            <li key={layer}>
              <svg viewBox="-1.2 -1.2 2.4 2.4" role="img" aria-label={t(`observer.${layer}-mark`)} className={layer}>
                <path d={MARKS[layer]} />
              </svg>
              {t(`observer.${layer}`)}
            </li>
          ))}
        </ul>
      )}
      <fieldset className="row" aria-label={t("observer.title")}>
        <button
          type="button"
          className="button"
          aria-pressed={automatic.on}
          onClick={() => automatic.set(!automatic.on)}
        >
          {automatic.on ? <Video /> : <VideoOff />}
          <span>{t("observer.automatic")}</span>
        </button>
        <button type="button" className="button" aria-pressed={heatMap.on} onClick={() => heatMap.set(!heatMap.on)}>
          <Flame />
          <span>{t("observer.heat-map")}</span>
        </button>
      </fieldset>
    </div>
  );
}
