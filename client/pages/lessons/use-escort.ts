import { useEffect } from "react";
import { useNavigate } from "react-router";
import { isRefusal } from "../../../shared/refusal.ts";
import { enter } from "../../identity.ts";
import { moveFrom, placeAt } from "./whereabouts.ts";

const isLookingBack = () => /^\/(debrief|review|guided|compare)\//.test(location.pathname);

let dismiss: (() => void) | undefined;

/**
 * Takes a learner from the session `here` to wherever their lesson puts them next. It outlives its page for as long
 * as they read a debrief or a replay, since that is where the next round finds most of them. A page that
 * looks back gives no `here`: the learner may have come to read an old session, and only a new place takes them away.
 */
export function useEscort(code: string | undefined, here?: string | null): void {
  const navigate = useNavigate();
  useEffect(() => {
    dismiss?.();
    if (code === undefined) return;
    let left = false;
    let from = here;
    // Someone who plays outside a class never downloads socket.io.
    const attending = import("./attending.ts").then(({ attend }) =>
      attend(code, (door) => {
        if (left && !isLookingBack()) return stop();
        if (isRefusal(door)) return;
        if (from === undefined) from = placeAt(door);
        const move = moveFrom(from, door);
        if (move) void navigate(move === "door" ? `/class/${code}` : enter(move), { replace: !isLookingBack() });
      }),
    );
    const stop = () => void attending.then((end) => end());
    dismiss = stop;
    return () => {
      left = true;
      if (!isLookingBack()) stop();
    };
  }, [code, here, navigate]);
}
