import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Competition, Entered, MatchPage } from "../../shared/protocol/competitions.ts";
import type { Replay } from "../../shared/protocol/http.ts";
import { RemoteBot, runExample } from "../competitions/testing/remote-bot.ts";
import { InputError } from "../input-error.ts";
import { shippedPath } from "../installation.ts";
import { Device } from "../testing/device.ts";
import { find } from "../testing/needs.ts";
import { BUILT_COMMAND, NODE_FLAGS, serve } from "../testing/process.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { readRecording } from "./recording-file.ts";
import { tournament } from "./tournament.ts";
import { linesOf, type Report } from "./tournament-report.ts";

const scratch = scratchFolder();
const MAP = "arena-meadow";
const python = find("Python with socket.io");

test("the example bot finishes a competition across a kill -9 of the server, and no match is lost or counted twice", async () => {
  const data = join(scratch, "data");
  let server = await serve({ data });
  onTestFinished(async () => void (await server.stop("SIGKILL")));
  const teacher = new Device(server.address);
  await teacher.signUp(server.setupLink, "Grace");
  const group = await teacher.ok<{ id: string }>("/classes", { name: "Game AI" });
  const plan = { name: "Cup", maps: [MAP], builtIn: ["random"], seeds: 1, turnMs: 10_000 };
  const path = `/competitions/${(await teacher.ok<{ id: string }>(`/classes/${group.id}/competitions`, plan)).id}`;
  const enter = (name: string) => new Device(server.address).ok<Entered>(`${path}/bots`, { name });
  const [example, idler] = [await enter("Example"), await enter("Idler")];

  // The idler holds its second match against the example still, so the crash comes in the middle of one.
  const ran = runExample(server.address, example.token);
  let held: unknown;
  const matchesWithExample = () => bot.heard("start").filter(({ opponent }) => opponent === `bot-${example.number}`);
  const bot: RemoteBot = new RemoteBot(server.address, idler.token, ({ match, turn }) => {
    if (held !== undefined || turn !== 3 || match !== matchesWithExample()[1]?.match) return { orders: [] };
    held = match;
    void server.stop("SIGKILL");
    return undefined;
  });
  await teacher.ok(`${path}/start`, {});
  await vi.waitFor(() => expect(held).toBeDefined(), { timeout: 120_000 });
  await server.stop("SIGKILL");
  const toldBefore = bot.heard("end").map(({ match }) => match);
  server = await serve({ data, port: server.port });

  const { code, output } = await ran;
  expect([code, output]).toEqual([
    0,
    expect.stringMatching(/Connected as Example[\s\S]*Connected as Example[\s\S]*has ended/),
  ]);
  const visitor = new Device(server.address);
  const { phase, table } = await visitor.ok<Competition>(path);
  expect({ phase, ...table }).toMatchObject({ phase: "finished", matches: 6, played: 6, voided: 0 });
  expect(table.standings.map(({ won, drawn, lost }) => won + drawn + lost)).toEqual([4, 4, 4]);
  expect(table.standings.find(({ bot }) => bot === example.number)?.against[idler.number]?.won).toBe(2);
  const { matches } = await visitor.ok<MatchPage>(`${path}/matches`);
  expect(matches.flatMap(({ lapses }) => lapses)).toEqual([]);
  const sessions = matches.map(({ session }) => session);
  expect(new Set(sessions).size).toBe(6);
  expect(sessions).toEqual(expect.arrayContaining(toldBefore));
  expect(sessions).not.toContain(held);
  expect(bot.heard("welcome").at(-1)?.memory).toBeGreaterThan(0);
  expect((await visitor.ok<Replay>(`/sessions/${sessions[0]}/replay`)).recording.outcome?.finished).toBe(true);
});

/** An example against the random bot, over two seeds. */
async function playedLocally(folder: string, python?: string): Promise<Report> {
  const flags = ["--outside", "mine", "--map", MAP, "--turn-ms", "10000", "--out", join(scratch, folder), "--json"];
  const command = spawn(process.execPath, [...NODE_FLAGS, BUILT_COMMAND, "tournament", "random", ...flags]);
  onTestFinished(() => void command.kill("SIGKILL"));
  const [printed, closed] = [text(command.stdout), once(command, "close")];
  const { address, bots } = JSON.parse((await once(createInterface(command.stderr), "line"))[0]);
  expect(await runExample(address, bots[0].token, python)).toMatchObject({
    code: 0,
    output: expect.stringMatching(/Match 4[\s\S]*has ended/),
  });
  expect((await closed)[0]).toBe(0);
  const report: Report = JSON.parse(await printed);
  expect(report.matches.map(({ lapses }) => lapses)).toEqual([[], [], [], []]);
  expect(report.standings[0]?.bot).toBe("mine");
  expect(report.standings[0]?.rate).toBeGreaterThan(0.5);
  return report;
}

test("the TypeScript example beats the random bot in a local tournament, which records each match", async () => {
  const report = await playedLocally("typescript");
  expect(linesOf(report)[1]).toMatch(/^mine +\d+% +\d+% to \d+% +\d-\d-\d$/);
  for (const { file = "", seed } of report.matches)
    expect(await readRecording(file)).toMatchObject({ resume: { seed } });
});

test.skipIf(!python)("so does the Python example", () => playedLocally("python", python));

test("the TypeScript example says in one line that an address lacks its http://", () => {
  const flags = ["--import", "tsx", "examples/bot.ts", "localhost:2567", "bot_"];
  const ran = spawnSync(process.execPath, flags, { cwd: shippedPath("."), encoding: "utf8" });
  expect(ran).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Give .*http:.*\n$/) });
});

test.each([
  [["random", "rnadom"], {}, 'no built-in bot "rnadom"'],
  [["random"], {}, "needs two bots"],
  [["random"], { outside: ["random"] }, 'Two bots are called "random"'],
  [["random"], { outside: [""] }, "1 to 30 characters"],
  [[], { map: ["nowhere"] }, 'no scenario "nowhere". Give a file, or one of: arena-lake,'],
  [[], { map: ["tutorial"] }, "not a game that bots compete at"],
  [[], { outside: [..."abcdefgh"], seeds: 100 }, "5600 matches"],
])("tournament %j with %j says what is wrong", async (named, flags, cause) => {
  const options = { map: [MAP], seed: 1, seeds: 1, turnMs: 1_000, wait: 1, port: 0, ...flags };
  await expect(tournament(named, options)).rejects.toSatisfy(
    (it) => it instanceof InputError && it.message.includes(cause),
  );
});

test.each(["bot.ts", "bot.py"])("%s is under 60 lines", async (name) =>
  expect((await readFile(shippedPath("examples", name), "utf8")).split("\n").length).toBeLessThan(60),
);
