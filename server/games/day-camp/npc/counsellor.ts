import type { Action } from "../../../../shared/games/day-camp/actions.ts";
import type { CampEntity, Desk, Figure, Group, Mind } from "../../../../shared/games/day-camp/entities.ts";
import type { Search } from "../../../../shared/games/day-camp/search.ts";
import { ticksIn } from "../../../../shared/time.ts";
import { chance, type Random } from "../../../ai/random.ts";

export const ROUND_TICKS = ticksIn(4);
/** On the needs' scale of ten: a counsellor this tired lets things go. */
const WORN_OUT = 8;
/** Busy leading, they catch only some of what goes on in one round. */
const NOTICES = { astray: 0.35, bad: 0.4, good: 0.5, tears: 0.12 };

/** The NPC counsellor, who looks only at their own group. They keep order, and leave the planning to the director. */
export function counsel(seen: readonly CampEntity[], seat: string, random: Random): Action | undefined {
  const find = <E extends CampEntity>(id: string) =>
    (seen.find((entity) => entity.id === id) as E | undefined)?.data as E["data"] | undefined;
  const group = find<Group>(`group:${seat}`);
  if (!group) return undefined;
  if (group.proposal) return { type: "lead", activity: group.proposal.activity };
  if (find<Search>("search")?.searcher === seat) return undefined;
  if (find<Desk>(`desk:${seat}`)?.errands.length || (find<Mind>(`mind:${seat}`)?.needs.rest ?? 0) >= WORN_OUT)
    return undefined;
  for (const child of group.children) {
    const { astray, conduct } = find<Mind>(`mind:${child}`) ?? {};
    const { pose, emotion } = find<Figure>(`figure:${child}`) ?? {};
    if (astray && emotion !== "fear") {
      if (pose !== "eat" && pose !== "queue" && chance(random, NOTICES.astray)) return { type: "call-back", child };
    } else if (conduct && chance(random, NOTICES[conduct]))
      return { type: conduct === "good" ? "praise" : "scold", child };
    else if ((pose === "cry" || astray) && chance(random, NOTICES.tears)) return { type: "comfort", child };
  }
  return undefined;
}
