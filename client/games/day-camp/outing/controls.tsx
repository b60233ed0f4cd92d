import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Check } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import type { OutingMove, OutingPicture } from "../../../../shared/games/day-camp/outing.ts";
import { useTownWording } from "./props.ts";

type Props = { picture: OutingPicture; act(move: OutingMove): void };

const ICONS = { ArrowLeft, ArrowDown, ArrowUp, ArrowRight };

/** What each arrow does just now. Halting and crossing never share one, so that a late press cannot send anyone off. */
function controlsOf({ phase }: OutingPicture) {
  const looks = phase === "kerb" || phase === "crossing";
  const look = (way: "left" | "right" | "behind") =>
    ({ label: way, move: { type: "look", way }, open: looks }) as const;
  const onward = { label: phase === "ready" ? "start" : "walk", move: { type: "walk" } } as const;
  return {
    ArrowLeft: look("left"),
    ArrowDown: looks ? look("behind") : ({ label: "halt", move: { type: "halt" }, open: phase === "walking" } as const),
    ArrowUp: looks
      ? ({ label: "cross", move: { type: "cross" }, open: phase === "kerb" } as const)
      : { ...onward, open: phase === "ready" || phase === "halted" },
    ArrowRight: look("right"),
  };
}

export function Controls({ picture, act }: Props) {
  const { say } = useTownWording();
  // Crossing is never barred, but it is not urged on someone who has yet to look. The gap stays theirs to judge.
  const isReady = picture.looked.left && picture.looked.right;
  return (
    <fieldset className="town-controls" aria-label={say("controls")} data-obstacle>
      {Object.entries(controlsOf(picture)).map(([key, { label, move, open }]) => {
        const Icon = ICONS[key as keyof typeof ICONS];
        const isDone = open && (label === "left" || label === "right") && picture.looked[label];
        return (
          <button
            key={key}
            type="button"
            className={key === "ArrowUp" && (label !== "cross" || isReady) ? "button go" : "button"}
            aria-keyshortcuts={key}
            aria-pressed={move.type === "look" && open ? picture.look === move.way : undefined}
            // Not `disabled`, which would drop the keyboard's focus.
            aria-disabled={!open}
            onClick={() => open && act(move)}
          >
            <Icon />
            {say(label)}
            {isDone && <Check className="town-done" aria-label={say("looked")} />}
          </button>
        );
      })}
    </fieldset>
  );
}

/** The arrows work wherever the focus is, except in a field or a dialog. */
export function Keys({ picture, act }: Props) {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const { key, repeat, altKey, ctrlKey, metaKey, target } = event;
    const isTyping = target instanceof Element && target.closest("input, textarea, select, dialog");
    if (!(key in ICONS) || isTyping || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    const { move, open } = controlsOf(picture)[key as keyof typeof ICONS];
    if (open && !repeat) act(move);
  });
  useEffect(() => {
    const shown = new AbortController();
    addEventListener("keydown", (event) => press(event), shown);
    return () => shown.abort();
  }, []);
  return null;
}
