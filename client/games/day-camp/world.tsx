import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { use, useEffect, useEffectEvent, useRef, useState } from "react";
import { DirectionContext, isBare } from "../../stage/observer/direction.ts";
import { ObserverSwitches } from "../../stage/observer/switches.tsx";
import { useText } from "../../texts/use-text.ts";
import type { CampProps } from "./props.ts";
import { Captions } from "./scene/captions.tsx";
import type { Lens } from "./scene/show.ts";
import "./world.css";

const ZOOM_STEP = 1.5;

export type WorldProps = CampProps & {
  selected: string | null;
  /** Null for a tap on neither a figure nor a place. */
  onSelect(who: string | null): void;
  onPlace(place: string): void;
  /** A figure was dragged onto a place. Nothing can be dragged without `act`. */
  onDrop(who: string, place: string): void;
};

/** The camp's picture. It fills its parent, and fetches Phaser when it is first shown. */
export function World(props: WorldProps) {
  const words = useText();
  const canvas = useRef<HTMLDivElement>(null);
  const pins = useRef<HTMLDivElement>(null);
  const [lens, setLens] = useState<Lens | "unavailable">();
  const [hovered, onHover] = useState<string>();
  const direction = use(DirectionContext);
  const latest = useEffectEvent(() => ({ ...props, direction }));

  useEffect(() => {
    const stagehand = {
      canvas: canvas.current as HTMLElement,
      pins: pins.current as HTMLElement,
      latest: () => latest(),
      onHover,
    };
    const shown = new AbortController();
    import("./scene/show.ts")
      .then(({ showCamp }) => showCamp(stagehand, shown.signal))
      .then(
        (lens) => lens && setLens(lens),
        () => setLens("unavailable"),
      );
    return () => shown.abort();
  }, []);

  const tools = typeof lens === "object" && [
    { key: "world.zoom-in", icon: <ZoomIn />, use: () => lens.zoom(ZOOM_STEP) },
    { key: "world.zoom-out", icon: <ZoomOut />, use: () => lens.zoom(1 / ZOOM_STEP) },
    { key: "world.fit", icon: <Maximize />, use: () => lens.fit() },
  ];

  return (
    <div className="world">
      <div ref={canvas} className="world-canvas" role="img" aria-label={words({ key: "world.label" })} />
      <div ref={pins} className="world-pins">
        <Captions backdrop={props.backdrop} view={props.view} selected={props.selected} hovered={hovered} />
      </div>
      {lens === "unavailable" && <p className="world-unavailable">{words({ key: "world.unavailable" })}</p>}
      {tools && <ObserverSwitches />}
      {tools && !isBare(direction) && (
        <fieldset className="world-tools" aria-label={words({ key: "world.camera" })}>
          {tools.map(({ key, icon, use }) => (
            <button key={key} type="button" aria-label={words({ key })} title={words({ key })} onClick={use}>
              {icon}
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
