import { HANDS, LOOKS, type OutingMove, type OutingPicture } from "../../../../shared/games/day-camp/outing.ts";
import type { Refusal } from "../../../../shared/refusal.ts";
import { stepOff } from "./kerb.ts";
import { hasStrayed, tend } from "./pupils.ts";
import { LEADER, type Outing, phrase, streetAhead } from "./state.ts";
import { setOff, stop } from "./walk.ts";

const refusal = (refused: "leader" | "not-now" | "hands" | "out-of-reach"): Refusal => ({
  refused,
  text: phrase(`refusal.${refused}`),
});

export function applyMove(outing: Outing, seat: string, move: OutingMove): Refusal | undefined {
  const { play } = outing;
  const { phase, pupils } = play;
  if (seat !== LEADER && move.type !== "call" && move.type !== "reassure") return refusal("leader");
  if (move.type === "look") {
    if (phase !== "kerb" && phase !== "crossing") return refusal("not-now");
    play.look = move.way;
    // It counts at once, since no tick follows a look that is taken in a pause.
    if (move.way === "left" || move.way === "right") play.glimpsed[move.way] = outing.now;
    return undefined;
  }
  if (!("child" in move)) {
    const street = streetAhead(outing);
    if (move.type === "walk" && (phase === "ready" || phase === "halted")) return void setOff(outing);
    if (move.type === "halt" && phase === "walking") return void stop(outing);
    return move.type === "cross" && phase === "kerb" && street
      ? void stepOff(outing, street, false)
      : refusal("not-now");
  }

  const pupil = Object.hasOwn(pupils, move.child) ? pupils[move.child] : undefined;
  if (!pupil || phase === "crossing") return refusal("not-now");
  if (move.type === "call" || move.type === "reassure")
    return move.type === "reassure" && !pupil.lapse
      ? refusal("not-now")
      : void tend(outing, seat, move.child, move.type);
  if (pupil.held === (move.type === "hold")) return refusal("not-now");
  if (move.type === "hold") {
    if (pupil.lapse || hasStrayed(outing, move.child)) return refusal("out-of-reach");
    if (Object.values(pupils).filter(({ held }) => held).length >= HANDS) return refusal("hands");
  }
  pupil.held = !pupil.held;
  return undefined;
}

export function movesFor({ phase, look, pupils }: OutingPicture, seat: string): OutingMove[] {
  const children = phase === "crossing" ? [] : pupils.map(({ data }) => data);
  const care = children.flatMap(({ who: child, lapse, behind }): OutingMove[] => [
    ...(lapse || behind ? [{ type: "call", child } as const] : []),
    ...(lapse ? [{ type: "reassure", child } as const] : []),
  ]);
  if (seat !== LEADER) return care;
  const hasHand = children.filter(({ held }) => held).length < HANDS;
  const hands = children.flatMap(({ who: child, held, lapse, behind }): OutingMove[] =>
    held ? [{ type: "let-go", child }] : hasHand && !lapse && !behind ? [{ type: "hold", child }] : [],
  );
  const looks = phase === "kerb" || phase === "crossing" ? LOOKS.filter((way) => way !== look) : [];
  const onward = ({ ready: "walk", halted: "walk", walking: "halt", kerb: "cross" } as const)[phase as "kerb"];
  return [
    ...care,
    ...hands,
    ...looks.map((way): OutingMove => ({ type: "look", way })),
    ...(onward ? [{ type: onward }] : []),
  ];
}
