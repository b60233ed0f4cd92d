import { type KeyboardEvent, type Ref, use, useEffect, useEffectEvent, useId, useRef, useState } from "react";
import type { Cell } from "../../../shared/games/arena/field.ts";
import { DirectionContext, isBare } from "../../stage/observer/direction.ts";
import { stepFrom } from "./cursor.ts";
import { onCell, Pins } from "./pins.tsx";
import type { ArenaProps } from "./props.ts";
import type { Camera } from "./scene/show.ts";
import type { Board } from "./use-board.ts";
import { useDescription } from "./words/use-description.ts";
import { useWording } from "./words/use-wording.ts";
import "./world.css";

type Props = Pick<ArenaProps, "view" | "now"> & {
  board: Board;
  /** The cell under the pointer or the keyboard's cursor. */
  pointed: Cell | undefined;
  point(cell: Cell | undefined): void;
  cursor: Ref<HTMLButtonElement>;
  onCamera(camera: Camera): void;
};

/** The field's picture. It fills its parent, and fetches Phaser when it is first shown. */
export function World(props: Props) {
  const { board, view, pointed, point, cursor } = props;
  const { say } = useWording();
  const { describe } = useDescription(board);
  const canvas = useRef<HTMLDivElement>(null);
  const pins = useRef<HTMLDivElement>(null);
  const [camera, setCamera] = useState<Camera | "unavailable">();
  const direction = use(DirectionContext);
  const latest = useEffectEvent(() => ({ ...props, direction }));
  const hint = useId();

  useEffect(() => {
    const shown = new AbortController();
    const stagehand = {
      canvas: canvas.current as HTMLElement,
      pins: pins.current as HTMLElement,
      latest: () => latest(),
      point: (cell: Cell | undefined) => String(cell) !== String(latest().pointed) && latest().point(cell),
    };
    async function show() {
      const opened = await (await import("./scene/show.ts")).showField(stagehand, shown.signal);
      setCamera(opened);
      if (opened) latest().onCamera(opened);
    }
    show().catch(() => setCamera("unavailable"));
    return () => shown.abort();
  }, []);

  const at = pointed ?? board.selected?.at ?? board.field.bases[board.own?.side ?? "red"];
  function step(event: KeyboardEvent) {
    const next = stepFrom(at, board.field, event);
    if (!next) return;
    point(next);
    if (typeof camera === "object") camera.bringIntoView(next);
  }

  const isTarget = pointed !== undefined && board.isPressable(pointed);
  return (
    <div className="arena-world">
      <div ref={canvas} className="arena-canvas" data-target={isTarget} role="img" aria-label={say("field")} />
      <div ref={pins} className="arena-pins">
        <Pins board={board} view={view} />
        {!isBare(direction) && (
          <button
            ref={cursor}
            type="button"
            className="arena-cursor"
            style={onCell(at)}
            data-pointed={pointed !== undefined}
            aria-label={`${say("field")}. ${describe(at)}`}
            aria-describedby={hint}
            onKeyDown={step}
            onClick={() => board.press(at)}
          />
        )}
      </div>
      <p id={hint} hidden>
        {say("field.keys")}
      </p>
      {camera === "unavailable" && <p className="arena-unavailable">{say("field.unavailable")}</p>}
    </div>
  );
}
