import { SPEEDS } from "../../../../shared/protocol/session.ts";
import type { Browser } from "./browser.ts";
import type { World } from "./world.ts";

/** One thing that a player might do now. It reads the session directly, where a page would read its picture. */
export function move(world: World, browser: Browser): unknown {
  const { link, player } = browser;
  if (!link || player === undefined) return;
  const { company, match, phase } = link.room.session;
  const { rules, state } = match;
  const seat = company.seatOf(player);
  const asks = (type: "start" | "pause" | "resume" | "end") => browser.request({ type, message: undefined });

  if (company.leader === player && phase !== "playing" && world.chance(0.6))
    return asks(phase === "lobby" ? "start" : "resume");
  if (world.chance(seat === null ? 0.6 : 0.06))
    return browser.sit(world.pick([null, ...rules.briefing.seats.map(({ id }) => id)]) ?? null);
  if (seat === null || world.chance(0.15)) return browser.say();
  if (!world.isCalm) {
    if (world.chance(0.04)) return asks("pause");
    if (world.chance(0.02)) return browser.request({ type: "speed", message: { speed: world.pick(SPEEDS) ?? 1 } });
    if (world.chance(0.003)) return asks("end");
  }
  const rare = !world.isCalm && world.chance(0.015) ? world.pick(world.subject.rareActions) : undefined;
  const action = rare ?? world.pick(rules.options(rules.knows(state, seat)));
  return action === undefined ? undefined : browser.act(action);
}
