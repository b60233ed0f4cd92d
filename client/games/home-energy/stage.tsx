import { FastForward } from "lucide-react";
import { lazy, Suspense, use, useState } from "react";
import { useTranslation } from "react-i18next";
import { Loading } from "../../components/loading.tsx";
import { DirectionContext, isBare } from "../../stage/observer/direction.ts";
import { LiveChart } from "./charts/live-chart.tsx";
import { householdOf } from "./household.ts";
import { Hud } from "./hud/hud.tsx";
import { OverlaySwitch } from "./hud/overlay-switch.tsx";
import { SceneCaptions } from "./hud/scene-caption.tsx";
import type { HomeProps, Overlay } from "./props.ts";
import { setSelected, useSelected } from "./selection.ts";
import { SelectionMenu } from "./things/selection-menu.tsx";
import { ViewerProvider } from "./viewer.tsx";
import { useWording } from "./words/use-wording.ts";
import "./parts/parts.css";
import "./stage.css";

const World = lazy(async () => ({ default: (await import("./world.tsx")).World }));

export function Stage(props: HomeProps) {
  const { t } = useTranslation();
  const { say } = useWording();
  const [overlay, setOverlay] = useState<Overlay>("none");
  const bare = isBare(use(DirectionContext));
  const selected = useSelected();
  const { backdrop, view, act } = props;
  const home = householdOf(view);
  const loading = <Loading label={t("stage.loading")} />;
  if (!home) return loading;
  return (
    <ViewerProvider backdrop={backdrop} seat={view.seat} act={act}>
      <div className="home-stage">
        <Hud home={home} />
        <div className="home-viewport">
          <Suspense fallback={loading}>
            <World
              {...props}
              overlay={overlay}
              selected={selected}
              onSelect={setSelected}
              menu={selected !== null && <SelectionMenu key={selected} selected={selected} home={home} />}
            />
          </Suspense>
          {!bare && <OverlaySwitch overlay={overlay} onChange={setOverlay} />}
          <SceneCaptions view={view} />
          <div className="home-racing" role="status">
            {home.meter.skipping && (
              <p>
                <FastForward />
                <b>{say("hud.racing")}</b> <span className="wide-only">{say("hud.racing-why")}</span>
              </p>
            )}
          </div>
        </div>
        <LiveChart events={view.events} home={home} />
      </div>
    </ViewerProvider>
  );
}
