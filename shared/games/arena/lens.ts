import type { Point } from "../../entity.ts";
import type { Source } from "../../observer/lens.ts";
import { curvesOf, type Gauge } from "../../observer/moments.ts";
import { echoesAt, sourceAt } from "../../observer/potentials.ts";
import { allOf, eventsOf, lensMaker, type MomentOf } from "../../observer/reading.ts";
import type { Backdrop } from "./backdrop.ts";
import type { ArenaEntity } from "./entities.ts";
import type { ArenaEvent } from "./events.ts";
import { type Cell, distance } from "./field.ts";
import { titlesOf } from "./lens-titles.ts";
import { type Picture, pictureOf } from "./picture.ts";
import type { Side } from "./ruleset.ts";

export type ArenaMoment = MomentOf<ArenaEntity, ArenaEvent>;

/** The lens counts in cells, from the map's top left corner. */
export const pointOf = ([x, y]: Cell): Point => [x + 0.5, y + 0.5];

const matchIn = (moment: ArenaMoment) => allOf(moment, "match")[0]?.data;

function lead(moment: ArenaMoment, of: (picture: Picture, side: Side) => number): number | undefined {
  const picture = pictureOf(moment);
  return picture && of(picture, "red") - of(picture, "blue");
}

/** Each curve has a scale of its own, so the sides are compared within one. */
const GAUGES: Gauge<ArenaMoment>[] = [
  {
    id: "points",
    name: { en: "Red’s lead: points", fr: "Avance de Rouge : points" },
    unit: "",
    of: (moment) => lead(moment, ({ match }, side) => match.points[side]),
  },
  {
    id: "posts",
    name: { en: "Red’s lead: posts", fr: "Avance de Rouge : postes" },
    unit: "",
    of: (moment) => lead(moment, ({ match }, side) => match.posts.filter(({ owner }) => owner === side).length),
  },
  {
    id: "children",
    name: { en: "Red’s lead: children", fr: "Avance de Rouge : enfants" },
    unit: "",
    of: (moment) =>
      allOf(moment, "side").length < 2
        ? undefined
        : lead(moment, ({ pieces }, side) => pieces.filter((piece) => piece.side === side).length),
  },
];

export const lens = lensMaker(({ field }: Backdrop) => ({
  bounds: { from: [0, 0], to: [field.rows[0]?.length ?? 1, field.rows.length] },
  sources: sourcesOf,
  progress(moment: ArenaMoment) {
    const match = matchIn(moment);
    if (!match) return 0;
    return match.result ? 1 : (match.round - (match.turn === "red" ? 1 : 0.5)) / match.rules.rounds;
  },
  tally(moment: ArenaMoment) {
    const { red, blue } = matchIn(moment)?.points ?? { red: 0, blue: 0 };
    return { en: `Red ${red} – ${blue} Blue`, fr: `Rouge ${red} – ${blue} Bleu` };
  },
  curves: (ticks, momentAt: (tick: number) => ArenaMoment) => curvesOf(ticks, momentAt, GAUGES),
  /** A chapter begins with the turn in which a flag is taken or the first balloon thrown. */
  turns(events: ArenaMoment["events"]) {
    const starts = eventsOf(events, "turn");
    const raids = eventsOf(events, "flag").filter(({ data }) => data.what === "taken");
    return [...raids, ...eventsOf(events, "throw").slice(0, 1)].map(
      ({ tick }) => starts.findLast((start) => start.tick <= tick)?.tick ?? tick,
    );
  },
  titles: (stretch) => titlesOf(stretch as never),
}));

/** A turn scatters throws and captures all over the field, so they weigh little: the camera stays with the fight. */
const WORTH = { flag: 1, tag: 0.25, splash: 0.1, carrier: 0.1, post: 0.05, threat: 0.01, child: 0.01 };

function sourcesOf(moment: ArenaMoment): Source[] {
  const picture = pictureOf(moment);
  const echoes = echoesAt(moment, ({ kind, data }) => {
    if (kind === "throw") return [pointOf(data.at), { tension: data.dry === 0 ? WORTH.tag : WORTH.splash }];
    if (kind === "capture") return [pointOf(data.at), { work: WORTH.post * (data.from ? 2 : 1) }];
    return kind === "flag" ? [pointOf(data.at), { tension: WORTH.flag }] : undefined;
  });
  if (!picture) return echoes;
  const carried = Object.values(picture.match.flags).filter((flag) => flag.carried);
  const carriers = carried.map(({ at }) => sourceAt(pointOf(at), { tension: WORTH.carrier }));
  return [...echoes, ...carriers, ...threatsIn(picture)];
}

/**
 * A child whom a rival can reach announces a throw, as two armies that close in announce a battle. Whose turn it is
 * does not count, or the camera would swing at each.
 */
function threatsIn({ match: { rules }, pieces }: Picture): Source[] {
  return pieces.map(({ at, side }) => {
    const hunters = pieces.filter((other) => {
      const { move, range } = rules.patrols[other.patrol];
      return other.side !== side && distance(other.at, at) <= move + range;
    });
    return sourceAt(pointOf(at), { tension: WORTH.threat * hunters.length, discovery: WORTH.child });
  });
}
