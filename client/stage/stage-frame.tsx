import { RotateCw, ScanEye, ScanSearch, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, use, useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Point } from "../../shared/entity.ts";
import { Camera, type Extent, type Eyes } from "./camera.ts";
import { Kit } from "./kit.ts";
import { DirectionContext, isBare } from "./observer/direction.ts";
import { HeatMat } from "./observer/heat-mat.ts";
import { ObserverSwitches } from "./observer/switches.tsx";
import { Picking } from "./picking.ts";
import { placePins } from "./pins.ts";
import { readPointers } from "./pointers.ts";
import type { Mesh, Vector } from "./space.ts";
import { type Pixel, Viewport } from "./viewport.ts";
import "./stage.css";

const ZOOM_STEP = 1.4;

/** A game's 3D scene. `Input` is what it is drawn from. */
export interface Scenery<Input> {
  readonly extent: Extent;
  /** What can be tapped, each with its name for `onTap`. */
  readonly targets: ReadonlyMap<Mesh, string>;
  readonly eyes: Eyes | undefined;
  /** Tells whether the picture has changed. */
  update(input: Input, seconds: number, firstPerson: boolean): boolean;
  placeOf(pin: string): Vector | undefined;
}

type Props<Input> = {
  label: string;
  input: Input;
  /** Called once. */
  build(kit: Kit): Scenery<Input>;
  /** Whether the viewer has a figure to look out of. */
  embodied: boolean;
  onTap(tap: { target: string | undefined; ground: Point | undefined }): void;
  /** The pins: see `placePins`. */
  children: ReactNode;
};

/** What every 3D game shares: the canvas, the camera and its buttons, picking, and words pinned to the world. */
export function StageFrame<Input>({ label, input, build, embodied, onTap, children }: Props<Input>) {
  const { t } = useTranslation();
  const canvas = useRef<HTMLDivElement>(null);
  const pins = useRef<HTMLDivElement>(null);
  const [camera, setCamera] = useState<Camera | "unavailable">();
  const [wantsFirstPerson, setFirstPerson] = useState(false);
  const firstPerson = wantsFirstPerson && embodied;
  const direction = use(DirectionContext);
  /** The observer gives way to whoever moves the camera. */
  const byHand = (rig: Camera) => {
    if (!isBare(direction)) rig.take();
    direction?.giveWay();
    return rig;
  };
  const picking = use(Picking);
  const tapped: typeof onTap = (tap) => {
    if (tap.target === undefined || !picking?.pick(tap.target)) onTap(tap);
  };
  const latest = useEffectEvent(() => ({ input, build, firstPerson, onTap: tapped, direction, byHand }));

  useEffect(() => {
    const [element, layer] = [canvas.current as HTMLElement, pins.current as HTMLElement];
    const shown = new AbortController();

    function show(viewport: Viewport) {
      if (shown.signal.aborted) return viewport.close();
      shown.signal.addEventListener("abort", () => viewport.close());
      const kit = new Kit(viewport.world);
      const scenery = latest().build(kit);
      const heatMat = new HeatMat(kit);
      const rig = new Camera(viewport, scenery.extent);
      const targetAt = (pixel: Pixel) =>
        scenery.targets.get(viewport.meshAt(pixel, [...scenery.targets.keys()]) as Mesh);
      readPointers(
        element,
        {
          drag: (dx, dy) => latest().byHand(rig).drag(dx, dy),
          zoom: (factor) => latest().byHand(rig).zoom(factor),
          tap: (pixel) => latest().onTap({ target: targetAt(pixel), ground: viewport.groundAt(pixel) }),
          hover: (pixel) => element.classList.toggle("over-target", targetAt(pixel) !== undefined),
        },
        shown.signal,
      );
      viewport.run(
        (seconds) => {
          const { input, firstPerson, direction } = latest();
          const { shot, heat } = direction?.frame() ?? {};
          rig.direct(shot);
          const changes = [scenery.update(input, seconds, firstPerson), heatMat.show(heat)];
          return rig.update(seconds, scenery.eyes, firstPerson) || changes.includes(true);
        },
        () => placePins(layer, viewport, (pin) => scenery.placeOf(pin)),
      );
      setCamera(rig);
    }

    Viewport.open(element).then(show, () => setCamera("unavailable"));
    return () => shown.abort();
  }, []);

  if (camera === "unavailable") return <p className="stage-unavailable">{t("stage.unavailable")}</p>;
  return (
    <>
      <div ref={canvas} className="stage-canvas" role="img" aria-label={label} />
      <div ref={pins} className="stage-pins">
        {camera && children}
        {camera && picking?.picked && (
          <span className="stage-picked" data-pin={picking.picked}>
            <ScanSearch />
          </span>
        )}
      </div>
      {camera && <ObserverSwitches />}
      {camera && !isBare(direction) && (
        <fieldset className="stage-tools row" aria-label={t("stage.camera")}>
          <Tool label={t("stage.zoom-in")} icon={<ZoomIn />} onClick={() => byHand(camera).zoom(ZOOM_STEP)} />
          <Tool label={t("stage.zoom-out")} icon={<ZoomOut />} onClick={() => byHand(camera).zoom(1 / ZOOM_STEP)} />
          <Tool label={t("stage.turn")} icon={<RotateCw />} onClick={() => byHand(camera).turn(Math.PI / 4)} />
          {embodied && (
            <button
              type="button"
              className="button"
              aria-pressed={firstPerson}
              onClick={() => setFirstPerson(!firstPerson)}
            >
              <ScanEye />
              <span className="wide-only">{t("stage.eyes")}</span>
            </button>
          )}
        </fieldset>
      )}
    </>
  );
}

function Tool({ label, icon, onClick }: { label: string; icon: ReactNode; onClick(): void }) {
  return (
    <button type="button" className="button" aria-label={label} title={label} onClick={onClick}>
      {icon}
    </button>
  );
}
