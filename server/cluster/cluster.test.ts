import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Competition, Entered } from "../../shared/protocol/competitions.ts";
import type { Connection, Joined, Replay } from "../../shared/protocol/http.ts";
import type { Variants } from "../../shared/protocol/lessons.ts";
import { VERSION } from "../../shared/protocol/studio.ts";
import { RemoteBot } from "../competitions/testing/remote-bot.ts";
import { type Cluster, startCluster } from "../testing/cluster.ts";
import { type Daemon, startNginx, startRedis } from "../testing/daemons.ts";
import { Device } from "../testing/device.ts";
import { FeedLink } from "../testing/feed-link.ts";
import { Pupil, TaughtLesson } from "../testing/lesson.ts";
import type { Link } from "../testing/link.ts";
import { find } from "../testing/needs.ts";
import { type ServerProcess, serve } from "../testing/process.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { until } from "../testing/until.ts";

const scratch = scratchFolder();
const [initdb = "", redisServer = "", nginxProgram = ""] = [find("initdb"), find("redis"), find("nginx")];
const OK = { ok: true };

describe.skipIf(!initdb || !redisServer || !nginxProgram)("two processes behind nginx", () => {
  let postgres: Cluster;
  let redis: Daemon;
  let nginx: Daemon;
  let one: ServerProcess;
  let two: ServerProcess;
  let teacher: Device;
  const front = () => new Device(`http://127.0.0.1:${nginx.port}`);

  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startCluster(initdb), startRedis(redisServer)]);
    const env = {
      DATABASE_URL: await postgres.createDatabase(),
      REDIS_URL: `redis://127.0.0.1:${redis.port}`,
      METRICS_TOKEN: "hush",
    };
    const start = (name: string) => serve({ data: scratch, env, args: ["--name", name, "--proxies", "1"] });
    [one, two] = await Promise.all([start("one"), start("two")]);
    nginx = await startNginx(nginxProgram, scratch, { one: one.port, two: two.port });
    teacher = front();
    for (const { setupLink } of [one, two]) await teacher.signUp(setupLink, "Grace");
  });
  afterAll(async () => {
    await Promise.all([nginx?.stop(), one?.stop("SIGKILL"), two?.stop("SIGKILL")]);
    await Promise.all([redis?.stop(), postgres?.stop()]);
  });

  const processOf = async (device: Device, { code, player }: Joined) =>
    (await device.ok<Connection>(`/codes/${code}/connections`, { player })).reservation.processId;

  /** The same browser, past the proxy. */
  function at({ address }: ServerProcess, device: Device): Device {
    const direct = new Device(address);
    for (const [name, value] of device.cookies) direct.cookies.set(name, value);
    return direct;
  }

  /** A session in play that has come to that process, with one acknowledged walk. */
  async function playingOn(name: string): Promise<{ ada: Device; session: Joined; link: Link }> {
    const ada = front();
    const session = await until(async () => {
      const made = await ada.ok<Joined>("/sessions", {
        scenario: "tutorial",
        name: "Ada",
        seat: "surgeon",
        start: true,
      });
      expect(await processOf(ada, made)).toBe(`rooms-${name}`);
      return made;
    });
    const link = await ada.connect(session);
    expect(await link.does({ type: "walk", to: [2, 2] }, "walk")).toEqual(OK);
    expect(await link.asks("chat", { text: "Before" })).toEqual(OK);
    return { ada, session, link };
  }

  test("a lesson's teams spread over both, and its wall on one reaches rooms and learners on the other", async () => {
    const lesson = await TaughtLesson.launch(at(one, teacher), [], {
      scenario: "tutorial",
      reserved: ["anaesthetist", "circulating-nurse", "scrub-nurse"],
    });
    const pupils: Pupil[] = [];
    const joins = async () => pupils.push(await Pupil.join(front().address, lesson.code, `Learner ${pupils.length}`));
    await joins();
    const feed = await FeedLink.open(at(two, (pupils[0] as Pupil).device));
    await feed.asks("attend", { code: lesson.code });
    expect((await lesson.wall()).waiting).toMatchObject([{ connected: true }]);
    await lesson.orders({ type: "form" });
    await until(() => expect(feed.changes).toBe(1));

    const homes = () => Promise.all(pupils.map(async (pupil) => processOf(pupil.device, await pupil.place())));
    while (new Set(await homes()).size < 2) await joins();
    const links = await Promise.all(pupils.map((pupil) => pupil.enter()));
    await lesson.orders({ type: "start" });
    await lesson.orders({ type: "pause" });
    await until(() => expect(links.filter(({ status }) => !status.held)).toEqual([]));

    const far = (await homes()).indexOf("rooms-two");
    await at(one, teacher).ok(`/learners/${await lesson.idOf(`Learner ${far}`)}/erase`, {});
    await links[far]?.closed;
    expect(JSON.stringify(await teacher.ok(`/lessons/${lesson.id}`))).not.toContain(`Learner ${far}`);
    await lesson.orders({ type: "close" });
  });

  test("a case published on one is launched on the other, with the variants of the case that it copies", async () => {
    const [here, there] = [at(one, teacher), at(two, teacher)];
    const made = async (path: string, body: object) => (await here.ok<{ id: string }>(path, body)).id;
    const [work, group] = [await made("/works", { scenario: "count" }), await made("/classes", { name: "Nights" })];
    const scenario = VERSION + (await made(`/works/${work}/versions`, { class: group }));
    const lesson = await there.ok<{ id: string }>(`/classes/${group}/lessons`, { scenario });
    const variantsOf = async (id: string) =>
      (await there.ok<Variants>(`/scenarios/${id}/variants`)).variants.map(({ guide }) => guide.variant?.en);
    // The draw depends on the version's id, so a rare variant may be missed.
    const variants = await variantsOf(scenario);
    expect(variants.length).toBeGreaterThan(1);
    expect(await variantsOf("count")).toEqual(expect.arrayContaining(variants));
    expect(await there.ok(`/lessons/${lesson.id}/answers`)).toMatchObject({ sheets: { length: variants.length } });
  });

  test("metrics need the token, and the proxy does not serve them", async () => {
    const headers = { Authorization: "Bearer hush" };
    expect(await (await fetch(`${one.address}/metrics`, { headers })).text()).toMatch(/^understudy_sessions \d+$/m);
    expect((await fetch(`${one.address}/metrics`)).status).toBe(401);
    expect((await fetch(`${front().address}/metrics`, { headers })).status).toBe(404);
  });

  test("rooms play on while Redis is away, and the processes find each other again in an empty one", async () => {
    const { link } = await playingOn("one");
    await redis.stop();
    await until(async () =>
      expect(await (await fetch(`${one.address}/readyz`)).json()).toEqual({ ok: false, database: true, redis: false }),
    );
    expect(await link.does({ type: "walk", to: [1, 2] })).toEqual(OK);
    redis = await startRedis(redisServer, redis.port);
    for (const name of ["one", "two"]) await (await playingOn(name)).link.asks("end");
    await link.asks("end");
  });

  test("a frozen process loses its session to the other, and can write nothing when it wakes", async () => {
    const { ada, session, link: stale } = await playingOn("one");
    one.signal("SIGSTOP");
    const late = stale.asks("chat", { text: "Too late" }).catch(() => "closed");
    await until(async () => expect(await processOf(at(two, ada), session)).toBe("rooms-two"));
    const link = await at(two, ada).connect(session);
    expect(await link.asks("chat", { text: "After" })).toEqual(OK);
    one.signal("SIGCONT");
    expect(await late).not.toEqual(OK);
    await stale.closed;
    expect(await processOf(at(one, ada), session)).toBe("rooms-two");
    await link.asks("end");
    expect((await teacher.ok<Replay>(`/sessions/${session.id}/replay`)).chat.map(({ text }) => text)).toEqual([
      "Before",
      "After",
    ]);
  });

  /** Two bots, one on each process, in the middle of their second match. It gives what plays the rest on `two`. */
  async function competingAcross(): Promise<() => Promise<Competition>> {
    const made = async (path: string, body: object) => (await teacher.ok<{ id: string }>(path, body)).id;
    const plan = { name: "Cup", maps: ["arena-meadow"], seeds: 1, turnMs: 10_000 };
    const path = `/competitions/${await made(`/classes/${await made("/classes", { name: "AI" })}/competitions`, plan)}`;
    const tokenOf = async (name: string) => (await teacher.ok<Entered>(`${path}/bots`, { name })).token;
    const [near, far] = [await tokenOf("Near"), await tokenOf("Far")];
    const passes = () => ({ orders: [] });
    const holder: RemoteBot = new RemoteBot(one.address, near, () => (holder.heard("end")[0] ? undefined : passes()));
    new RemoteBot(two.address, far, passes);
    await teacher.ok(`${path}/start`, {});
    await until(() => expect(holder.heard("start")).toHaveLength(2));
    return async () => {
      const back = new RemoteBot(two.address, near, passes);
      await until(() => expect(back.heard("goodbye")).toMatchObject([{ reason: "finished" }]));
      return at(two, teacher).ok(path);
    };
  }

  test("when one is killed, the other resumes its session, paused and whole, and ends its competition", async () => {
    const { ada, session, link: before } = await playingOn("one");
    const finish = await competingAcross();
    await one.stop("SIGKILL");
    const finished = finish();
    const link = await until(() => ada.connect(session));
    expect(link.status).toMatchObject({
      phase: "paused",
      stopped: "restart",
      people: [{ name: "Ada", seat: "surgeon" }],
    });
    expect([link.chat, link.events]).toEqual([before.chat, expect.arrayContaining(before.events.slice(0, 1))]);
    await link.asks("resume");
    await until(() => expect(link.entities.find(({ id }) => id === "figure:surgeon")?.motion?.to).toEqual([2, 2]));
    const { standings } = (await finished).table;
    expect(standings).toEqual(Array(2).fill(expect.objectContaining({ drawn: 2, lostTurns: {}, forfeits: {} })));
    expect((await two.stop("SIGTERM")).code).toBe(0);
  });
});
