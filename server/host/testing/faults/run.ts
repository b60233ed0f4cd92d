import { isRefusal } from "../../../../shared/refusal.ts";
import { editionOf, type Playable } from "../../../games/catalogue.ts";
import { toyCatalogue } from "../../../testing/toy.ts";
import { Browser } from "./browser.ts";
import { checkAnswers, checkControl, checkLogs } from "./checks.ts";
import { drawMishaps } from "./mishaps.ts";
import { move } from "./moves.ts";
import { Site } from "./site.ts";
import { checkAgainstTwin } from "./twin.ts";
import { type Flaw, type Subject, World } from "./world.ts";

/** Longer than the longest outage or absence, which may have only just begun. */
const SECONDS_TO_SETTLE = 150;
const NAMES = ["ada", "ben", "cy", "dee"];

/** Every other seed takes orders in a pause, as the camp does. */
export function toySubject(seed: number): Subject {
  const catalogue = toyCatalogue(1, { ordersInPause: seed % 2 === 1 });
  const rareActions = [{ type: "skip", ticks: 60 }, { type: "add", amount: -1 }, { type: "finish" }];
  return { catalogue, playable: catalogue.find("toy") as Playable, rareActions };
}

/** Plays through a storm of faults, lets things settle, shuts down, and checks what is stored. The seed decides all. */
export async function runFaults(seed: number, subject = toySubject(seed), flaw?: Flaw): Promise<World> {
  const world = new World(seed, subject, flaw);
  const site = new Site(world);
  const browsers: Browser[] = [];
  const ids: string[] = [];
  for (let team = world.between(1, 3); team > 0; team--) {
    const { id } = await world.rows.create({ edition: editionOf(subject.playable), seed, instructorId: null });
    ids.push(id);
    for (const name of NAMES.slice(0, world.between(1, NAMES.length + 1)))
      browsers.push(new Browser(world, site, id, `${name}${ids.length}`, world.chance(0.3)));
  }
  for (const browser of browsers) world.clock.after(world.between(0, 2_000), () => void browser.connect());

  const second = async () => {
    if (world.chance(0.5)) site.restart();
    drawMishaps(world, site, browsers);
    for (const browser of browsers) world.clock.after(world.between(0, 1_000), () => move(world, browser));
    await world.clock.advance(1_000);
    for (const process of site.processes) process.checkBacklog();
  };
  for (let left = world.between(10, 35); left > 0; left--) await second();

  world.faults = [];
  world.note("the faults stop");
  const sentInStorm = browsers.map(({ sent }) => sent.length);
  const unsettled = () => browsers.find((browser, at) => !isSettled(world, browser, sentInStorm[at] ?? 0));
  for (let left = SECONDS_TO_SETTLE; left > 0 && unsettled(); left--) await second();
  if (unsettled()) world.violate("settles", `${unsettled()?.name} is not back in play.`);

  await shutDown(world, site);
  for (const id of ids) {
    const row = world.rows.row(id);
    if (row.phase === "ended") world.count("ending", id);
    const sent = browsers.flatMap((browser) => (browser.session === id ? browser.sent : []));
    const resumed = site.processes.flatMap((process) => process.resumed.filter((sighting) => sighting.id === id));
    checkLogs(world, row);
    checkAnswers(world, row, sent);
    checkControl(world, row);
    checkAgainstTwin(world, row, resumed);
  }
  return world;
}

/** It plays in the owner's room, knows the fate of all that it sent in the storm, and has been acknowledged since. */
function isSettled(world: World, { session, link, sent }: Browser, sentInStorm: number): boolean {
  if (world.rows.row(session).phase === "ended") return true;
  return (
    link?.room.isOpen === true &&
    !link.room.isStale() &&
    link.room.session.phase === "playing" &&
    sent.slice(0, sentInStorm).every(({ reply }) => reply) &&
    sent.slice(sentInStorm).some(({ reply }) => reply && !isRefusal(reply))
  );
}

/** With a sound database, a host stops in time, with all that it held stored and no timer left. */
async function shutDown(world: World, site: Site): Promise<void> {
  const { up } = site;
  for (const process of site.processes) process.database.outage = undefined;
  const held = up.flatMap(({ host, database }) => host.sessions.map((session) => ({ session, database })));
  const stopping = new Set(up);
  for (const process of up) void process.host.stop().then(() => stopping.delete(process));
  await world.clock.advance(15_000);
  for (const process of up)
    if (stopping.has(process) || process.timers > 0) world.violate("settles", `${process.name} does not stop.`);
  for (const { session, database } of held) {
    const { tick, inputs, owner } = world.rows.row(session.id);
    const isWhole = tick === session.match.tick && inputs.length === session.match.inputs.length && !owner;
    if (!isWhole && !database.hasLost(session.id)) world.violate("settles", `${session.id} was not saved at the end.`);
  }
}
