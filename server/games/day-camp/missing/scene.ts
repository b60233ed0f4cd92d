import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import type { Action } from "../../../../shared/games/day-camp/actions.ts";
import type { Search } from "../../../../shared/games/day-camp/search.ts";
import type { Inspection } from "../../../../shared/inspection.ts";
import type { Localised } from "../../../../shared/text.ts";
import { inThousandths } from "../../../ai/hunt/suspicion.ts";
import { best } from "../../../ai/range.ts";
import { say } from "../../guide-words.ts";
import { suspicionTab } from "../inspection/suspicion.ts";
import type { Person, World } from "../state.ts";
import { groundOf } from "./ground.ts";
import { minutesMissing } from "./missing.ts";

const placeNear = ({ script: { places } }: World, point: Point) =>
  best(Object.entries(places), ([, { at }]) => -distanceBetween(at, point)) as [string, { name: Localised }];

export function searchEntities(world: World): Search[] {
  const { search } = world.state;
  if (!search) return [];
  const { child, searcher, tip, helpers, suspicion } = search;
  const bushes = search.bushes.map((at, bush) => ({
    at,
    near: placeNear(world, at)[0],
    chance: inThousandths(suspicion.chances[bush] as number),
    helper: Object.keys(helpers).find((id) => helpers[id] === bush) ?? null,
  }));
  const data = { child, searcher, minutes: minutesMissing(world, search), bushes, tip };
  return [{ id: "search", kind: "search", audience: "everyone", data }];
}

/** A bush that is ruled out, or that someone is going to, is not offered. */
export function searchOptions(search: Search["data"] | undefined): Action[] {
  if (!search) return [];
  const looks = search.bushes.flatMap(({ chance, helper }, bush): Action[] =>
    chance > 0 && helper === null ? [{ type: "look", bush }] : [],
  );
  return search.tip === null ? [{ type: "ask" }, ...looks] : looks;
}

/** For the debugger, on the one who leads the search. */
export function searchTabs(world: World, { id }: Person): Inspection["tabs"] {
  const { search } = world.state;
  if (search?.searcher !== id) return [];
  const { hunt } = groundOf(world, search.bushes);
  const nameOf = (cell: number) =>
    say(["Bush {{number}} · {{place}}", "Buisson {{number}} · {{place}}"], {
      number: cell + 1,
      place: placeNear(world, hunt.maze.cells[cell] as Point)[1].name,
    });
  return [suspicionTab(hunt, search.suspicion, search.truth, nameOf)];
}
