import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { OutingPicture } from "../../../../../shared/games/day-camp/outing.ts";
import { Kit } from "../../../../stage/kit.ts";
import { placePins } from "../../../../stage/pins.ts";
import { Viewport } from "../../../../stage/viewport.ts";
import { useViewer } from "../../viewer.tsx";
import { type OutingProps, useTownWording } from "../props.ts";
import { TownScene } from "./town-scene.ts";
import "../../../../stage/stage.css";

/** A tap on this share of the width, at either side, looks that way. */
const SIDE_SHARE = 1 / 3;

/** The town in 3D, with a label on each child who has dropped out. The leader's eyes are the only camera. */
export function Canvas(props: OutingProps & { picture: OutingPicture }) {
  const { say, name } = useTownWording();
  const { characters } = useViewer().backdrop;
  const canvas = useRef<HTMLDivElement>(null);
  const pins = useRef<HTMLDivElement>(null);
  const [isUnavailable, setUnavailable] = useState(false);
  const latest = useEffectEvent(() => ({ ...props, characters }));

  useEffect(() => {
    const [element, layer] = [canvas.current as HTMLElement, pins.current as HTMLElement];
    const shown = new AbortController();
    function look({ offsetX }: MouseEvent) {
      const { act, picture } = latest();
      const share = offsetX / element.clientWidth;
      const way = share < SIDE_SHARE ? "left" : share > 1 - SIDE_SHARE ? "right" : "ahead";
      if (picture.phase === "kerb") act?.({ type: "look", way });
    }
    function show(viewport: Viewport) {
      if (shown.signal.aborted) return viewport.close();
      shown.signal.addEventListener("abort", () => viewport.close());
      element.addEventListener("click", look, { signal: shown.signal });
      const scene = new TownScene(new Kit(viewport.world), viewport, latest().backdrop, latest().characters);
      viewport.run(
        (seconds) => {
          const { picture, view, now } = latest();
          return scene.update(picture, view.entities, now(), seconds);
        },
        () => placePins(layer, viewport, (who) => scene.over(who)),
      );
    }
    Viewport.open(element).then(show, () => setUnavailable(true));
    return () => shown.abort();
  }, []);

  if (isUnavailable) return <p className="stage-unavailable">{say("unavailable")}</p>;
  return (
    <>
      <div ref={canvas} className="stage-canvas" role="img" aria-label={say("picture")} />
      <div ref={pins} className="stage-pins" aria-hidden>
        {props.picture.pupils.map(
          ({ data: { who, lapse } }) =>
            lapse && (
              <span key={who} className="town-pin" data-pin={who}>
                {say(`lapse.${lapse}`, { child: name(who) })}
              </span>
            ),
        )}
      </div>
    </>
  );
}
