import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import type { Json } from "../../shared/json.ts";
import type { Joined } from "../../shared/protocol/http.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { Catalogue, shippedFiles } from "../games/catalogue.ts";
import { GAMES } from "../games/registry.ts";
import { openStore } from "../store/store.ts";
import { startCluster } from "../testing/cluster.ts";
import { Device } from "../testing/device.ts";
import type { Link } from "../testing/link.ts";
import { find } from "../testing/needs.ts";
import { BUILT_COMMAND, environment, NODE_FLAGS, type ServeSettings, serve } from "../testing/process.ts";
import { startRelay } from "../testing/relay.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { until } from "../testing/until.ts";

const scratch = scratchFolder();
const data = join(scratch, "data");
const initdb = find("initdb");

/** One scenario of each game, with a seat and what that seat may do at the start. */
const files = await shippedFiles(GAMES);
const PLAYS = await Promise.all(
  ["routine", "camp-week", "home-stuffy-night"].map(async (scenario) => {
    const { rules } = await new Catalogue(GAMES).openShipped(files.get(scenario) as string);
    const seat = rules.briefing.seats[0]?.id as string;
    return { scenario, seat, actions: rules.options(rules.knows(rules.start(1), seat)) };
  }),
);

async function started(settings: ServeSettings) {
  const server = await serve(settings);
  onTestFinished(async () => void (await server.stop("SIGKILL")));
  return server;
}

const begin = (device: Device, { scenario, seat }: (typeof PLAYS)[number]) =>
  device.ok<Joined>("/sessions", { scenario, seat, name: "Ada", start: true });

let actionsSent = 0;

/** Sends actions without waiting for their answers, until the link closes. It notes the ids that are acknowledged. */
async function stream(link: Link, actions: Json[], acknowledged: string[]): Promise<void> {
  for (let turn = 0; link.room.connection.isOpen; turn++) {
    const id = `action-${++actionsSent}`;
    link.does(actions[turn % actions.length] as Json, id).then(
      (reply) => isRefusal(reply) || acknowledged.push(id),
      () => {},
    );
    await delay(50);
  }
}

test("the embedded database opens after a first start that is killed as it is made, and again as it is opened", async () => {
  for (const sign of ["postgres.new/base", "postgres/postmaster.pid"]) {
    const flags = [...NODE_FLAGS, BUILT_COMMAND, "serve", "--port", "0", "--data", data];
    const child = spawn(process.execPath, flags, { env: environment(), stdio: "ignore" });
    const closed = once(child, "close");
    onTestFinished(() => void child.kill("SIGKILL"));
    while (child.exitCode === null && !existsSync(join(data, sign))) await delay(5);
    child.kill("SIGKILL");
    expect(await closed).toEqual([null, "SIGKILL"]);
  }
  const server = await started({ data });
  expect(await new Device(server.address).create("Ada", { scenario: "tutorial" })).toMatchObject({ player: 1 });
});

test("after kill -9 during writes, a session of each game comes back paused with every acknowledged action", async () => {
  const first = await started({ data });
  const ada = new Device(first.address);
  const tables: { seat: string; joined: Joined; acknowledged: string[]; streamed: Promise<void> }[] = [];
  for (const play of PLAYS) {
    const joined = await begin(ada, play);
    const acknowledged: string[] = [];
    const streamed = stream(await ada.connect(joined), play.actions, acknowledged);
    tables.push({ seat: play.seat, joined, acknowledged, streamed });
  }
  await until(() => expect(tables.filter(({ acknowledged }) => acknowledged.length < 5)).toHaveLength(0));
  await first.stop("SIGKILL");
  await Promise.all(tables.map(({ streamed }) => streamed));

  const second = await started({ data, port: first.port });
  for (const { joined, seat } of tables) {
    const { status } = await ada.connect(joined);
    expect(status).toMatchObject({ phase: "paused", stopped: "restart", people: [{ seat }] });
  }
  expect((await second.stop()).code).toBe(0);

  const store = await openStore({ folder: data });
  onTestFinished(() => store.close());
  for (const { joined, acknowledged } of tables) {
    const { inputs = [], checkpoint } = (await store.sessions.claim(joined.id)) ?? {};
    const stored = inputs.flatMap(({ request }) => request?.split(":")[1] ?? []);
    expect(stored.filter((id) => acknowledged.includes(id)).sort()).toEqual(acknowledged.sort());
    // The second server wrote this checkpoint, so its game had applied them all.
    expect(checkpoint?.inputs).toBe(inputs.length);
  }
});

test.skipIf(!initdb)(
  "SIGTERM waits for a slow database, saves 30 live rooms whole, and exits with code 0",
  async () => {
    const postgres = await startCluster(initdb as string);
    onTestFinished(postgres.stop);
    const direct = await postgres.createDatabase();
    const relay = await startRelay(Number(new URL(direct).port));
    onTestFinished(async () => void (await relay.stop()));
    const relayed = Object.assign(new URL(direct), { port: relay.port }).href;
    const server = await started({ data: scratch, env: { DATABASE_URL: relayed } });
    const ada = new Device(server.address);
    const sessions: Joined[] = [];
    while (sessions.length < 30) for (const play of PLAYS) sessions.push(await begin(ada, play));
    const links = await Promise.all(sessions.map((joined) => ada.connect(joined)));
    await Promise.all(links.map((link) => link.asks("resume")));
    await until(() => expect(links.filter(({ tick }) => tick === 0)).toHaveLength(0));

    relay.hold();
    // Each room applies and shows its line, which the database has yet to get.
    for (const link of links) link.room.send("chat", { text: "Last words" });
    await until(() => expect(links.filter(({ chat }) => chat.length === 0)).toHaveLength(0));
    const exit = server.stop("SIGTERM");
    await Promise.all(links.map(({ closed }) => closed));
    expect(await Promise.race([exit, delay(1_000, "waiting")])).toBe("waiting");
    relay.release();
    expect((await exit).code).toBe(0);

    const client = new pg.Client(direct);
    await client.connect();
    const { rows } = await client
      .query(`
      SELECT id, owner, tick,
        (SELECT max(tick) FROM "Checkpoint" WHERE "sessionId" = session.id) AS checkpoint,
        (SELECT text FROM "ChatLine" WHERE "sessionId" = session.id) AS said
      FROM "PlaySession" AS session`)
      .finally(() => client.end());
    for (const [at, { id }] of sessions.entries()) {
      const { tick } = links[at] as Link;
      expect(rows).toContainEqual({ id, owner: null, tick, checkpoint: tick, said: "Last words" });
    }
  },
);
