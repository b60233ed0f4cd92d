import { expect, test } from "vitest";
import type { Action } from "../../shared/games/arena/actions.ts";
import type { Joined } from "../../shared/protocol/http.ts";
import { arena } from "../games/arena/game.ts";
import { move, recruit } from "../games/arena/testing/sketch.ts";
import { Catalogue } from "../games/catalogue.ts";
import type { Link } from "../testing/link.ts";
import { toyServer } from "../testing/toy-server.ts";
import { until } from "../testing/until.ts";

const { clock, device } = await toyServer({ catalogue: await Catalogue.shipped([arena]) });

/** What each browser gets, over real sockets, of a match in which red only passes and blue plays these turns. */
async function receivedWhile(turns: Action[][]) {
  const [ada, ben, eve] = [device(), device(), device()];
  const joined = await ada.ok<Joined>("/sessions", { scenario: "arena-meadow", name: "Ada", seat: "red" });
  const red = await ada.connect(joined);
  const blue = await ben.connect(await ben.join(joined, "Ben"));
  const spectator = await eve.connect(await eve.join(joined, "Eve"));
  const links = [red, blue, spectator];
  await blue.asks("sit", { seat: "blue" });
  await red.asks("setting", { setting: "rules", choice: "default" });
  await red.asks("start");

  let ticks = 0;
  async function tick() {
    await clock.advance(100);
    ticks++;
    await until(() => expect(links.map((link) => link.tick)).toEqual(links.map(() => ticks)));
  }
  async function play(link: Link, orders: Action[]) {
    for (const action of orders) expect(await link.does(action as never)).toEqual({ ok: true });
    await tick();
    expect(await link.does({ type: "end-turn" })).toEqual({ ok: true });
    await tick();
  }
  await tick();
  for (const orders of turns) {
    await play(red, []);
    await play(blue, orders);
  }
  const lastRound = { kind: "turn", data: { round: turns.length + 1 } };
  await until(() => expect(links.map(({ events }) => events.at(-1))).toMatchObject(links.map(() => lastRound)));

  const pried = [
    await red.asks("inspect", { character: "side:blue" }),
    await ada.call(`/sessions/${joined.id}/replay`),
  ];
  expect(pried).toMatchObject([{ refused: "not-instructor" }, { body: { refused: expect.any(String) } }]);
  const received = ({ pictures, events, refusals }: Link) => ({
    pictures: [...pictures].filter(([at]) => at > 0),
    events,
    refusals,
  });
  const all = { red: received(red), blue: received(blue), spectator: received(spectator) };
  await red.asks("end");
  await Promise.all(links.map(({ room }) => room.leave()));
  return all;
}

test("what blue does in the arena's fog changes nothing that red's or a spectator's browser receives", async () => {
  const idle = await receivedWhile([[], []]);
  const busy = await receivedWhile([
    [recruit("hare"), recruit("owl")],
    [move(1, 12, 0), move(2, 12, 7), recruit("fox")],
  ]);
  expect(busy.red).toEqual(idle.red);
  expect(busy.spectator).toEqual(idle.spectator);
  expect(busy.blue.pictures).not.toEqual(idle.blue.pictures);
  expect(busy.blue.events).not.toEqual(idle.blue.events);
});
