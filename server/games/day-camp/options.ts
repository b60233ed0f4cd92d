import { type Action, BREAKS, type Errand } from "../../../shared/games/day-camp/actions.ts";
import { DIRECTOR } from "../../../shared/games/day-camp/backdrop.ts";
import type { Group } from "../../../shared/games/day-camp/entities.ts";
import { LARGEST_GROUP } from "../../../shared/games/day-camp/entities.ts";
import type { Picture } from "../../../shared/games/day-camp/picture.ts";
import { searchOptions } from "./missing/scene.ts";
import { MOST_ERRANDS } from "./orders.ts";

/** Everything that a seat may do, told from what it sees. */
export function optionsOf(picture: Picture, seat: string, activities: readonly string[]): Action[] {
  const { camp, groups, pages } = picture;
  if (camp.phase === "evening") return seat === DIRECTOR ? [{ type: "next" }] : [];
  const mine = groups.filter(({ counsellor }) => seat === DIRECTOR || counsellor === seat);
  const open = [null, ...activities.filter((id) => !camp.unavailable[id])];
  const plans = mine.flatMap(({ counsellor, activity: present }) =>
    open
      .filter((activity) => activity !== present)
      .map(
        (activity): Action =>
          seat === DIRECTOR ? { type: "propose", counsellor, activity } : { type: "lead", activity },
      ),
  );
  const watches = [...pages.keys()].map((child): Action => ({ type: "watch", child }));
  const answers: Action[] = seat !== DIRECTOR && mine[0]?.proposal ? [{ type: "object" }] : [];
  const always = [...plans, ...watches, ...answers, ...(seat === DIRECTOR ? movesIn(groups) : [])];
  if (camp.phase === "morning") return seat === DIRECTOR ? [...always, ...morningOptions(picture)] : always;

  const calls = BREAKS.flatMap((to) => {
    const callable = mine.filter((group) => group.break !== to).map(({ counsellor }): string | null => counsellor);
    if (seat === DIRECTOR && callable.length > 0) callable.push(null);
    return callable.map((counsellor): Action => ({ type: "call", to, counsellor }));
  });
  return [
    ...always,
    ...calls,
    ...searchOptions(picture.search),
    ...mine.flatMap(({ children }) => children.flatMap((child) => errandsTo(picture, seat, child))),
  ];
}

function movesIn(groups: Group["data"][]): Action[] {
  const roomy = groups.filter(({ children }) => children.length < LARGEST_GROUP);
  return groups.flatMap((from) =>
    from.children.flatMap((child) =>
      roomy.filter((to) => to !== from).map(({ counsellor }): Action => ({ type: "move", child, counsellor })),
    ),
  );
}

function morningOptions({ camp, shop, agenda: { dilemma } }: Picture): Action[] {
  const purchases = (shop?.items ?? [])
    .filter(({ owned, price }) => !owned && price <= camp.money)
    .map(({ id }): Action => ({ type: "buy", item: id }));
  if (dilemma.chosen !== null) return [...purchases, { type: "next" }];
  return [
    ...purchases,
    ...dilemma.choices
      .filter(({ price }) => price <= camp.money)
      .map(({ id }): Action => ({ type: "choose", choice: id })),
  ];
}

export function errandsTo({ desk, minds, quarrels, search, drill }: Picture, seat: string, child: string): Errand[] {
  const { errands = [] } = desk ?? {};
  if (errands.length >= MOST_ERRANDS || search?.child === child) return [];
  const mind = minds.get(child);
  const types: Errand["type"][] = seat === DIRECTOR ? ["comfort"] : ["comfort", "praise", "scold"];
  if (seat === DIRECTOR && (mind?.grudge || quarrels.some(({ between }) => between.includes(child))))
    types.push("mediate");
  const isMissed = !drill?.report && drill?.roll.some((each) => each.child === child && each.doing !== "safe");
  if (isMissed || (seat !== DIRECTOR && mind?.astray)) types.push("call-back");
  return types
    .filter((type) => !errands.some((each) => each.child === child && each.type === type))
    .map((type) => ({ type, child }));
}
