import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Client } from "@colyseus/sdk";
import { sum } from "../../server/ai/range.ts";
import type { DatabaseLocation } from "../../server/store/database.ts";
import { RoomState } from "../../shared/protocol/state.ts";
import { TICKS_PER_SECOND } from "../../shared/time.ts";
import { type Film, filmOf } from "./film.ts";
import { playsOf } from "./plays.ts";
import { topOf } from "./profile.ts";
import { Records } from "./records.ts";
import { type Line, print, timesOf } from "./report.ts";
import { gather, type Storage, serve, stock, withDatabase } from "./school.ts";
import { type Figures, watch } from "./stretch.ts";
import { type Memory, Subject } from "./subject.ts";
import { Member, seatsOf, Team } from "./team.ts";

/** Time for the compiler to optimise what a beat runs. */
const WARM_UP_MS = 10_000;

/** `costed` holds the rooms to the targets for CPU and memory too. `profile` is a file to write. */
export type Comparison = {
  scenarios: string[];
  storage: Storage;
  rooms: number;
  seconds: number;
  costed?: boolean;
  profile?: string | undefined;
};

type Measured = Figures & { perRoom: Memory };

/** Plays the rooms, then has bare rooms send what they sent, and prints both. */
export function compare(part: Comparison): Promise<void> {
  return withDatabase(part.storage, async (location, folder) => {
    const { ours, teams, films, stored } = await playLive(part, location);
    const file = join(folder, "films.json");
    await writeFile(file, JSON.stringify(films));
    const server = await Subject.start(fileURLToPath(new URL("bare.ts", import.meta.url)), [file]);
    const enter = () => gather([...teams.entries()], ([film, team]) => joinBare(server.address, film, team));
    const { stretch, perRoom } = await measure(server, enter, part.seconds);
    console.log(`${ours.actions} actions, of which ${ours.refused} were refused. ${ours.ended} sessions ended.`);
    print([...linesOf(ours, { ...stretch(new Map()), perRoom }, part), ...stored]);
  });
}

async function playLive({ scenarios, rooms, seconds, profile }: Comparison, location: DatabaseLocation) {
  const stocked = await stock(location, await playsOf(scenarios), rooms);
  const server = await serve(location);
  const enter = () => gather(stocked, ({ play, code }) => Team.join(server.address, play.playable, code));
  const { stretch, perRoom, teams, statuses } = await measure(server, enter, seconds, profile);
  return Records.with(location, async (records) => {
    const ours = { ...stretch(await records.actionTicks(teams.map(({ id }) => id))), perRoom };
    const films: Film[] = [];
    for (const [room, team] of teams.entries()) films.push(await filmOf(team, statuses[room] as string, records));
    const sizes = await Promise.all(teams.map(({ id, leader }) => records.weigh(id, leader.beats[0]?.tick ?? 0)));
    const played = sum(teams.map(({ leader }) => leader.beats.length)) / TICKS_PER_SECOND;
    const perSecond = (part: "rows" | "bytes") => sum(sizes.map((size) => size[part])) / played;
    const stored: Line[] = [
      { name: "Rows stored, a room (a second)", value: perSecond("rows"), digits: 1 },
      { name: "Stored, a room (kB a second)", value: perSecond("bytes") / 1e3, digits: 2 },
    ];
    return { ours, teams, films, stored };
  });
}

/** Stops the server when it is done. */
async function measure(server: Subject, enter: () => Promise<Team[]>, seconds: number, profile?: string) {
  let teams: Team[] = [];
  try {
    const empty = await server.ask("memory");
    teams = await enter();
    const statuses = teams.map(({ leader }) => leader.room.state.status);
    await delay(WARM_UP_MS);
    if (profile) await server.ask("startProfile");
    const stretch = await watch(server, teams, () => delay(1000 * seconds));
    if (profile) await keepProfile(server, profile);
    const full = await server.ask("memory");
    const perRoom = { heap: (full.heap - empty.heap) / teams.length, rss: (full.rss - empty.rss) / teams.length };
    return { stretch, perRoom, teams, statuses };
  } finally {
    for (const team of teams) team.leave();
    await server.stop();
  }
}

async function keepProfile(server: Subject, file: string): Promise<void> {
  const profile = await server.ask("stopProfile");
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, JSON.stringify(profile));
  console.log([`The profile is in ${file}. Taking it slows the server.`, ...topOf(profile), ""].join("\n"));
}

async function joinBare(address: string, film: number, { id, playable }: Team): Promise<Team> {
  const members: Member[] = [];
  for (const seat of seatsOf(playable)) {
    const [client, roomId] = [new Client(address), members[0]?.room.roomId];
    const room = roomId
      ? client.joinById(roomId, { seat }, RoomState)
      : client.create("bare", { film, seat }, RoomState);
    members.push(new Member(await room, seat));
  }
  return new Team(id, playable, members);
}

function linesOf(ours: Measured, bare: Measured, { costed }: Comparison): Line[] {
  const line = (name: string, digits: number, read: (figures: Measured) => number, most?: number | false): Line => ({
    ...{ name, digits, value: read(ours), bare: read(bare) },
    target: most ? { most } : undefined,
  });
  // A server that fell behind leaves films that run out, and idle bare rooms are no measure.
  const bareCpuShare = bare.ended - ours.ended > ours.rooms / 10 ? Number.NaN : bare.cpuShare;
  return [
    ...timesOf(ours, bare),
    line("Received, mean client (kB a second)", 2, ({ bytesPerSecond }) => bytesPerSecond / 1e3, 5),
    line("Received, busiest client (kB a second)", 2, ({ mostBytesPerSecond }) => mostBytesPerSecond / 1e3),
    line("Server's CPU, all threads (% of a core)", 1, ({ cpuShare }) => 100 * cpuShare),
    line("Server's CPU (times the bare room's)", 2, ({ cpuShare }) => cpuShare / bareCpuShare, costed && 3),
    line("Rooms' thread busy (% of the time)", 1, ({ busyShare }) => 100 * busyShare),
    line("Clients' CPU (% of a core)", 1, ({ clientsCpuShare }) => 100 * clientsCpuShare),
    line("Heap, a room (MB)", 2, ({ perRoom }) => perRoom.heap / 1e6, costed && 2),
    line("Resident memory, a room (MB)", 2, ({ perRoom }) => perRoom.rss / 1e6, costed && 2),
  ];
}
