import { IDLE_MS } from "../../session.ts";
import type { Browser } from "./browser.ts";
import { OUTAGES } from "./database.ts";
import type { Site } from "./site.ts";
import type { World } from "./world.ts";

/** Draws the faults of one second, each at its own moment. Those of a single commit are drawn in `Database`. */
export function drawMishaps(world: World, site: Site, browsers: Browser[]): void {
  const { clock } = world;
  const soon = (task: () => unknown) => clock.after(world.between(0, 1_000), task);

  for (const browser of browsers)
    soon(() => {
      const { link, name } = browser;
      if (link && world.strikes("dropped link", 0.08, name)) {
        // Now and then for long enough that an NPC takes the seat.
        if (world.chance(0.15)) browser.awayUntil = clock.now() + world.between(15_000, 30_000);
        link.wire.break();
      } else if (link && world.strikes("half-open link", 0.02, name)) link.wire.break(true);
    });

  for (const process of site.up)
    soon(() => {
      const { name, host, state } = process;
      const ids = host.sessions.map(({ id }) => id);
      if (state !== "up" || ids.length === 0) return;
      if (world.strikes("crash", 0.04, name)) process.exit();
      else if (world.strikes("shutdown", 0.04, name)) void process.shutDown();
      else if (world.strikes("set aside", 0.02, name)) void host.aside(ids, async () => {});
    });

  const databases = site.up.map(({ database }) => database);
  if (databases.every(({ outage }) => !outage) && world.strikes("outage", 0.04, "the database")) {
    const kind = world.pick(OUTAGES);
    // It may be only one process that cannot reach it.
    const cutOff = databases.filter(() => world.chance(0.8));
    const set = (outage: typeof kind) => {
      for (const database of cutOff) database.outage = outage;
      world.note(`the database is ${outage ?? "back"} for ${cutOff.length} processes`);
    };
    set(kind);
    clock.after(world.chance(0.3) ? world.between(20_000, 90_000) : world.between(1_000, 12_000), () => set(undefined));
  }

  const { session } = world.pick(browsers) as Browser;
  if (world.strikes("everyone leaves", 0.008, session))
    for (const browser of browsers.filter((each) => each.session === session)) {
      // Around the moment at which the session leaves memory.
      browser.awayUntil = clock.now() + IDLE_MS + world.between(-1_000, 3_000);
      browser.link?.wire.break();
    }
}
