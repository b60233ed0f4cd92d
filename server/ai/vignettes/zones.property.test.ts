import fc from "fast-check";
import { expect, test } from "vitest";
import { PULLS, type Pull } from "../../../shared/vignettes.ts";
import { seeded } from "../../testing/mutations.ts";
import { beat, role, Square, step, zone } from "./testing/square.ts";
import { breachesIn } from "./testing/watch.ts";
import { longestSeconds } from "./vignette.ts";
import { stopAll } from "./zones.ts";

const ROLES = ["a", "b", "c"];
const upTo = (max: number, min = 0) => fc.integer({ min, max });
const rarely = <Item>(item: fc.Arbitrary<Item>) => fc.oneof(fc.constant<Item[]>([]), fc.array(item, { maxLength: 1 }));
const quality = fc.constantFrom("tall", "shy");
const pulls = rarely(fc.constantFrom(...(Object.keys(PULLS) as Pull[])));
const point = fc.tuple(upTo(12), upTo(3));

const roles = fc
  .record({
    kind: fc.constantFrom("main", "supporting", "extra"),
    count: upTo(3, 1),
    is: rarely(quality),
    prefers: fc.dictionary(quality, upTo(1, -1)),
    threshold: fc.constantFrom(0, 0.4),
    ignores: pulls,
    recast: fc.boolean(),
  })
  .map(role);
const steps = fc.tuple(fc.constantFrom("walk", "pose", "carry-on"), quality, upTo(8)).map((given) => step(...given));
const tracks = fc.dictionary(fc.constantFrom(...ROLES), fc.array(steps, { maxLength: 3 }));
const vignettes = fc.record({
  roles: fc.record({ a: roles.map((first) => role({ ...first, kind: "main" })), b: roles, c: roles }),
  timeline: fc.array(
    fc.tuple(tracks, upTo(8)).map((given) => beat(...given)),
    { minLength: 1, maxLength: 4 },
  ),
  ending: tracks,
});
const placings = fc.record({
  at: fc.option(point, { freq: 3 }),
  radius: upTo(4),
  reach: upTo(20, 4),
  priority: upTo(3),
  pause: upTo(6, 1),
  trigger: fc.record({
    from: fc.constant(null),
    until: fc.constant(null),
    near: upTo(1),
    when: rarely(fc.constant("dry")),
  }),
});
const passers = fc.record({ at: point, qualities: fc.dictionary(quality, upTo(1)), pulls, isLame: fc.boolean() });
const turns = fc.record({
  does: fc.constantFrom("change", "change", "change", "vanish", "weather", "stop"),
  who: upTo(9).map((rank) => `p${rank}`),
  passer: passers,
  seconds: upTo(5, 1),
});

test("whatever the scenes and whatever befalls their actors, nobody is in two or stuck in one, and a saved twin agrees", () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(
      fc.array(fc.tuple(vignettes, placings), { minLength: 2, maxLength: 5 }),
      fc.array(passers, { minLength: 6, maxLength: 10 }),
      fc.array(turns, { minLength: 15, maxLength: 30 }),
      (drawn, people, befalls) => {
        const zones = drawn.map(([vignette, placing], rank) => zone(`z${rank}`, vignette, placing));
        const longest = Math.max(...zones.map(({ vignette }) => longestSeconds(vignette) + vignette.timeline.length));
        const [square, twin] = [new Square(zones), new Square(zones)];
        for (const each of [square, twin]) for (const [rank, passer] of people.entries()) each.add(`p${rank}`, passer);
        for (const { does, who, passer, seconds } of befalls) {
          for (const each of [square, twin]) {
            if (does === "change") each.add(who, passer);
            if (does === "vanish") delete each.people[who];
            if (does === "weather") each.states = each.holds("dry") ? [] : ["dry"];
            if (does === "stop") stopAll(each.stage);
          }
          if (does === "stop") expect(square.held.size).toBe(0);
          for (let half = 0; half < 2 * seconds; half++) {
            twin.programme = JSON.parse(JSON.stringify(twin.waits(0.5).programme));
            const { programme, now, held, actors } = square.waits(0.5);
            const stuck = [...held].filter(([actor, since]) => now - since > 10 * longest || !actors.includes(actor));
            const breaches = [...breachesIn(zones, programme, now), ...stuck];
            if (breaches.length > 0) expect(breaches).toEqual([]);
            for (const { outcome, calls } of Object.values(programme.castings))
              for (const call of calls) seen.add(outcome).add("why" in call ? call.why : call.verdict);
          }
          expect([...square.held.keys()].sort()).toEqual(Object.keys(square.programme.parts).sort());
        }
        expect(twin.log).toEqual(square.log);
      },
    ),
    seeded(100),
  );
  const endings = ["played", "deserted", "displaced", "lapsed", "stopped"];
  expect([...seen]).toEqual(expect.arrayContaining([...endings, "taken", "engaged", "away", "unwilling", "hunger"]));
});
