import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import type { Briefing } from "../../shared/briefing.ts";
import type { Replay } from "../../shared/protocol/http.ts";
import { shippedPath } from "../installation.ts";
import { startCluster } from "../testing/cluster.ts";
import { prepareDataFolder } from "../testing/data-folder.ts";
import { Device } from "../testing/device.ts";
import { find } from "../testing/needs.ts";
import { freePort, holdPort } from "../testing/ports.ts";
import { environment, type ServeSettings, serve } from "../testing/process.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { until } from "../testing/until.ts";
import { welcome } from "./serve.ts";
import { expectOneLineCause, understudy } from "./testing/command.ts";

const scratch = scratchFolder();
/** The tests share one folder, each in its turn. */
const data = join(scratch, "data");
const initdb = find("initdb");
const CLEAN_EXIT = { code: 0, stderr: "" };
const SERVER_SHUTDOWN = 4001;

async function started(settings: ServeSettings) {
  const server = await serve(settings);
  onTestFinished(async () => void (await server.stop("SIGKILL")));
  return server;
}

test.skipIf(process.platform === "win32")(
  "`npm start` prints a loopback address and the link, and no more",
  async () => {
    const npm = spawn("npm", ["start", "--silent", "--", "--port", "0", "--data", await prepareDataFolder(data)], {
      cwd: shippedPath(),
      env: environment(),
      detached: true,
    });
    let output = "";
    for (const stream of [npm.stdout, npm.stderr])
      stream.on("data", (text) => {
        output += text;
      });
    const closed = once(npm, "close");
    try {
      await until(() => expect(output).toContain("\n"));
      const address = /http:\S+/.exec(output)?.[0];
      expect((await fetch(`${address}/healthz`)).status).toBe(200);
      expectOneLineCause(await understudy(["serve", "--port", "0", "--data", data]), data, "is locked");
    } finally {
      // To the whole group, as Ctrl-C does.
      process.kill(-(npm.pid as number), "SIGINT");
      await closed;
    }
    expect(output.trimEnd().split("\n")).toEqual([
      expect.stringMatching(/^Understudy is ready at http:\/\/127\.0\.0\.1:\d+$/),
      "Only this computer can reach it. For a class, start it with --host.",
      expect.stringMatching(/one-time link: http:\/\/127\.0\.0\.1:\d+\/invitation#[\w-]{32}$/),
    ]);
  },
);

test("with an address beyond loopback, it prints the address for the class", () => {
  expect(welcome({ address: "http://127.0.0.1:80", classAddresses: ["http://192.0.2.7:80"], setupLink: null })).toBe(
    "Understudy is ready at http://127.0.0.1:80\nAddress for the class: http://192.0.2.7:80",
  );
});

describe("a session survives SIGTERM and kill -9, and an instructor replays it", () => {
  async function story(settings: ServeSettings): Promise<void> {
    let server = await started(settings);
    const again = { ...settings, port: server.port };
    const [teacher, ada] = [new Device(server.address), new Device(server.address)];
    await teacher.signUp(server.setupLink, "teacher");
    const session = await ada.create("Ada", { scenario: "neuro-preparation" });
    let link = await ada.connect(session);
    await link.asks("sit", { seat: "surgeon" });
    await link.asks("start");
    await until(() => expect(link.tick).toBeGreaterThan(2));
    expect(await server.stop("SIGTERM")).toEqual(CLEAN_EXIT);
    expect(await link.closed).toBe(SERVER_SHUTDOWN);
    const { tick } = link;

    server = await started(again);
    expect(server.setupLink).toBeNull();
    link = await ada.connect(session);
    expect(link.tick).toBeGreaterThanOrEqual(tick);
    expect(link.status).toMatchObject({ phase: "playing", people: [{ name: "Ada", seat: "surgeon" }] });
    const surgeon = () => link.entities.find(({ id }) => id === "figure:surgeon")?.motion?.to;
    const beforeWalking = surgeon();
    expect(await link.does({ type: "walk", to: [2, 2] })).toEqual({ ok: true });
    await server.stop("SIGKILL");

    server = await started(again);
    link = await ada.connect(session);
    expect(link.status).toMatchObject({ phase: "paused", stopped: "restart" });
    await link.asks("resume");
    // The walk was acknowledged, so it goes on.
    await until(() => expect(surgeon()).not.toEqual(beforeWalking));
    expect(await link.asks("end")).toEqual({ ok: true });
    const { recording, tenures } = await teacher.ok<Replay>(`/sessions/${session.id}/replay`);
    expect(recording.outcome?.ending).toBe("ended-early");
    expect(tenures).toMatchObject([{ tick: 0, seat: "surgeon", player: { name: "Ada" } }]);
    const { code, stderr } = await server.stop("SIGTERM");
    expect([code, JSON.parse(stderr)]).toMatchObject([
      0,
      { session: session.id, msg: expect.stringContaining("never released") },
    ]);
  }

  test("on the embedded database, whose lock dies with its process", () => story({ data }));

  test.skipIf(!initdb)("on PostgreSQL", async () => {
    const cluster = await startCluster(initdb as string);
    onTestFinished(cluster.stop);
    await story({ data: join(scratch, "unused"), env: { DATABASE_URL: await cluster.createDatabase() } });
  });
});

test("`--scenario` offers a diagram of one's own, and closing the terminal stops the server cleanly", async () => {
  const file = join(scratch, "my-drill.bpmn");
  await copyFile(shippedPath("server/games/operating-room/content/neuro-preparation.bpmn"), file);
  const server = await started({ data, args: ["--scenario", file, "--host", "127.0.0.1"] });
  expect(await new Device(server.address).ok<Briefing[]>("/scenarios")).toContainEqual(
    expect.objectContaining({ id: "my-drill" }),
  );
  expect(await server.stop("SIGHUP")).toEqual(CLEAN_EXIT);
});

describe("a server that cannot start gives one line", () => {
  const failure = (port: number, folder: string, env?: Record<string, string>) =>
    understudy(["serve", "--port", String(port), "--data", folder], env);

  test("for a port in use", async () => {
    const { port, release } = await holdPort();
    expectOneLineCause(await failure(port, data).finally(release), `Port ${port} is already in use`);
  });

  test("for a scenario with the id of a shipped one", async () => {
    const file = shippedPath("server/games/operating-room/content/tutorial.yaml");
    const flags = ["--port", "0", "--data", await prepareDataFolder(data), "--scenario", file];
    expectOneLineCause(await understudy(["serve", ...flags]), 'Two scenarios have the id "tutorial"');
  });

  test("for a data folder that cannot be made", async () => {
    const file = join(scratch, "a-file");
    await writeFile(file, "");
    expectOneLineCause(await failure(0, file), file, "cannot be written to");
  });

  test("for an unreachable database, without its password", async () => {
    const place = `127.0.0.1:${await freePort()}`;
    const result = await failure(0, data, { DATABASE_URL: `postgresql://user:hush@${place}/class` });
    expectOneLineCause(result, `The database at ${place} cannot be used`, "ECONNREFUSED");
    expect(result.stderr).not.toContain("hush");
  });

  test("for an unreachable Redis, without its password", async () => {
    const place = `127.0.0.1:${await freePort()}`;
    const result = await failure(0, data, { DATABASE_URL: "postgresql://unused", REDIS_URL: `redis://:hush@${place}` });
    expectOneLineCause(result, `Redis at ${place} cannot be used`, "ECONNREFUSED");
    expect(result.stderr).not.toContain("hush");
  });

  test("for a URL of another kind of database", async () => {
    expectOneLineCause(await failure(0, data, { DATABASE_URL: "file:class.db" }), "must start with postgresql://");
  });
});
