import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { BOT_EVENTS, MOST_EVENTS_A_SECOND } from "../../shared/protocol/bots.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { openDoor } from "../cli/tournament-door.ts";
import { FakeClock } from "../testing/fake-clock.ts";
import { anyJson, awkwardText, mutatedJson, seeded } from "../testing/mutations.ts";
import { until } from "../testing/until.ts";
import { Lines } from "./lines.ts";
import { Field } from "./testing/field.ts";
import { RemoteBot } from "./testing/remote-bot.ts";

const clock = new FakeClock();
const lines = new Lines(clock);
const door = await openDoor([{ key: "Ada", label: "Ada", builtIn: null }], [], { lines, clock }, 0);
const { address, bots } = door.invitation;
const token = bots[0]?.token;
afterAll(door.close);

const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);
const anything = fc.oneof(anyJson, fc.constantFrom(nested(40), Buffer.from("bytes"), "x".repeat(20_000)));

async function connected(play: () => unknown = () => undefined): Promise<RemoteBot> {
  const bot = new RemoteBot(address, token, play);
  await until(() => expect(bot.heard("welcome")).toHaveLength(1));
  return bot;
}

test("whatever is no token is refused with a cause, and so is the wrong namespace", async () => {
  const refusalOf = async (...given: [token: unknown, namespace?: string]) => {
    const bot = new RemoteBot(address, given[0], () => undefined, given[1]);
    await until(() => expect(bot.heard("connect_error")).toHaveLength(1));
    return bot.heard("connect_error")[0]?.message;
  };
  await fc.assert(
    fc.asyncProperty(anyJson, async (given) => {
      expect(await refusalOf(given)).toContain("Connect with auth");
    }),
    seeded(10),
  );
  expect(await refusalOf(`bot_${"a".repeat(32)}`)).toContain("not known");
  expect(await refusalOf(token, "/")).toContain("/bots");
});

test("any event is answered with a refusal that has a cause", async () => {
  const bot = await connected();
  const names = fc.oneof(fc.constantFrom(...Object.keys(BOT_EVENTS), "turn", "orders", "error", "relay"), awkwardText);
  const messages = fc.oneof(anything, mutatedJson({ against: "random", map: "meadow" }));
  await fc.assert(
    fc.asyncProperty(names, messages, async (name, message) => {
      clock.stall(1_000);
      const reply = await bot.socket.emitWithAck(name, message);
      expect(isRefusal(reply) && reply.detail).toBeTruthy();
    }),
    seeded(100),
  );
  bot.socket.emit("turn", { orders: [] });
  await until(() => expect(bot.heard("problem")[0]?.detail).toContain("acknowledgement"));
});

test("a flood of events ends the connection, with the reason", async () => {
  const bot = await connected();
  for (let sent = 0; sent <= MOST_EVENTS_A_SECOND; sent++) bot.socket.emit("practise");
  await until(() => expect([bot.heard("goodbye"), lines.has("Ada")]).toMatchObject([[{ reason: "flooding" }], false]));
});

test("any answer to a turn is plain data or a fault", async () => {
  let answer: unknown;
  await connected(() => answer);
  const start = { match: "m", side: "left", opponent: "one", map: "duel", practice: false };
  await fc.assert(
    fc.asyncProperty(anything, async (given) => {
      answer = given;
      const heard = await lines.ask("Ada", { start, turnMs: 1_000, turn: 1, view: null });
      const isPlain =
        !Buffer.isBuffer(given) &&
        JSON.stringify(given).length < 16_000 &&
        !JSON.stringify(given).includes("[".repeat(33));
      expect(heard).toMatchObject(isPlain ? { answer: JSON.parse(JSON.stringify(given)) } : { reason: "malformed" });
    }),
    seeded(60),
  );
});

test("any answer to the end is kept as it is, or refused with a cause", () =>
  fc.assert(
    fc.asyncProperty(anything, fc.boolean(), async (memory, isWrapped) => {
      const field = new Field([]);
      field.memories.Ada = "old";
      field.connect("Ada", { turn() {}, end: (_, answer) => answer(isWrapped ? { memory } : [memory]) });
      const start = { match: "m", side: "left", opponent: "one", map: "duel", practice: false };
      await field.lines.ask("Ada", { start, turnMs: 1_000, end: { result: "won", forfeit: null, replay: null } });
      const isRefused = field.heard("Ada", "problem").length > 0;
      expect(field.memories.Ada).toEqual(isRefused ? "old" : memory);
      if (!isWrapped) expect(isRefused).toBe(true);
    }),
    seeded(60),
  ));
