import { pick, type Random } from "../../server/ai/random.ts";
import type { Playable } from "../../server/games/catalogue.ts";
import { optionsOf } from "../../server/games/day-camp/options.ts";
import { doing } from "../../server/games/operating-room/npc/protocol.ts";
import { Protocol } from "../../server/games/operating-room/protocol/protocol.ts";
import type { Scenario } from "../../server/games/operating-room/scenario/script.ts";
import type { SeatId } from "../../shared/audience.ts";
import type { Seen } from "../../shared/entity.ts";
import type { CampEntity } from "../../shared/games/day-camp/entities.ts";
import { pictureOf } from "../../shared/games/day-camp/picture.ts";
import type { Menu as HomeMenu } from "../../shared/games/home-energy/entities.ts";
import type { Action } from "../../shared/games/operating-room/actions.ts";
import type { Figure, Huddle, Inbox, Menu } from "../../shared/games/operating-room/entities.ts";
import type { Json } from "../../shared/json.ts";

/** Chooses from what a client has received, as a person does. */
export type Player = (entities: Seen[], seat: SeatId, random: Random) => Json | undefined;

const PLAYERS: Record<string, (playable: Playable) => Player> = {
  "operating-room": ({ scenario }) => trainee(new Protocol(scenario as Scenario)),
  "day-camp": () => campStaff,
  "home-energy": () => resident,
};

const players = new Map<Playable, Player>();

export function playerOf(playable: Playable): Player {
  const player = players.get(playable) ?? (PLAYERS[playable.game.id]?.(playable) as Player);
  players.set(playable, player);
  return player;
}

const find = <Wanted>(entities: Seen[], id: string) =>
  entities.find((entity) => entity.id === id) as Wanted | undefined;

/** Answers teammates, does what is due, and otherwise takes a step. */
function trainee(protocol: Protocol): Player {
  return (entities, seat, random): Action | undefined => {
    const [answer] = answersTo(find<Inbox>(entities, `inbox:${seat}`), find<Huddle>(entities, "huddle"));
    const figure = find<Figure>(entities, `figure:${seat}`);
    if (answer || !figure?.motion || figure.data.doing) return answer;
    const { offers = [] } = find<Menu>(entities, `menu:${seat}`)?.data ?? {};
    const due = offers.find(({ standing, blockedBy }) => !blockedBy && (standing === "due" || standing === "remedy"));
    if (due) return doing(protocol.act(due.act));
    const [x, z] = figure.motion.to;
    const step = () => pick(random, [-0.3, 0.3]) as number;
    return { type: "walk", to: [x + step(), z + step()] };
  };
}

function* answersTo(inbox: Inbox | undefined, huddle: Huddle | undefined): Generator<Action> {
  if (!inbox) return;
  const { seat, tray, loops, questions, toAnswer, tasks } = inbox.data;
  if (tray) yield { type: "count", counts: Object.fromEntries(tray.lines.map((line) => [line.topic, +line.value])) };
  for (const { id, stage } of loops) yield { type: stage === "sent" ? "read-back" : "confirm", loop: id };
  for (const { topic } of questions) yield { type: "shrug", topic };
  for (const { id } of toAnswer) yield { type: "answer", concern: id, heed: true };
  for (const { act } of tasks) yield { type: "decline", act };
  if (huddle?.data.vote?.every((ballot) => ballot.seat !== seat)) yield { type: "vote", go: true, facts: [] };
}

/** Gets on to the day, and then looks after the children at random. */
const campStaff: Player = (entities, seat, random) => {
  const picture = pictureOf(entities as Seen<CampEntity>[], seat);
  const options = picture ? optionsOf(picture, seat, []) : [];
  const care = options.filter((option) => "child" in option && option.type !== "move");
  return options.find(({ type }) => type === "choose" || type === "next") ?? pick(random, care);
};

/** Uses things at random, but stays at home and awake, because time races otherwise. */
const resident: Player = (entities, seat, random) => {
  const { offers = {} } = find<HomeMenu>(entities, `menu:${seat}`)?.data ?? {};
  const uses = Object.entries(offers).flatMap(([thing, verbs]) =>
    verbs
      .filter(({ verb, refusal }) => !refusal && verb !== "go-out" && verb !== "sleep")
      .map(({ verb }) => ({ type: "use", thing, verb, ...(verb === "set" && { value: 20 }) })),
  );
  return pick(random, uses);
};
