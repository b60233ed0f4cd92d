import { zipSync } from "fflate";
import writeExcelFile from "write-excel-file/node";
import { LARGEST } from "../../server/games/home-energy/homes/sweet-home/draft-of.ts";
import { home, room, wallsRound, window } from "../../server/games/home-energy/homes/testing/home-xml.ts";
import { epwCells, epwText, HEADER_LINES } from "../../server/games/home-energy/weather/testing/epw-text.ts";
import { LARGEST_ROSTER_MEGABYTES, MOST_LEARNERS } from "../../shared/protocol/classes.ts";
import { LARGEST_UPLOAD_MEGABYTES } from "../../shared/protocol/http.ts";
import { LARGEST_WORK_MEGABYTES } from "../../shared/protocol/studio.ts";

const MEGABYTE = 1024 * 1024;
const count = (length: number) => Array.from({ length }, (_, index) => index);

/** The most learners, with as many marks each as the largest CSV file has room for. */
function rosterRows(group: string): string[][] {
  const marks = count(Math.floor(((LARGEST_ROSTER_MEGABYTES * MEGABYTE) / MOST_LEARNERS - 60) / 12));
  return [
    ["Name", "Email", "Group", ...marks.map((mark) => `Mark ${mark}`)],
    ...count(MOST_LEARNERS).map((at) => [
      `Learner ${at}`,
      `${at}@example.org`,
      group,
      ...marks.map(() => "not reached"),
    ]),
  ];
}

export const rosterCsv = () => Buffer.from(rosterRows("A").join("\n"));

/** The same people in another group, so that every one of them changes. */
export const rosterXlsx = () => writeExcelFile(rosterRows("B")).toBuffer();

/** The most rooms on nearly the most floor, in an archive that a texture fills to the limit of an upload. */
export function plan(): Uint8Array {
  const [columns, side] = [10, Math.floor(100 * Math.sqrt(LARGEST.floor_m2 / LARGEST.rooms))];
  const rows = LARGEST.rooms / columns;
  const rooms = count(LARGEST.rooms).map((at) => {
    const [left, back] = [(at % columns) * (side + 10), Math.floor(at / columns) * (side + 10)];
    return room(at === 0 ? "Living room" : `Bedroom ${at}`, [left, back, left + side, back + side]);
  });
  const [right, front] = [columns * (side + 10) - 5, rows * (side + 10) - 5];
  const windows = count(columns).flatMap((at) => [-5, front].map((y) => window(at * (side + 10) + side / 2, y)));
  const xml = Buffer.from(home(...rooms, wallsRound([-5, -5, right, front]), ...windows));
  return zipSync({ "Home.xml": xml, texture: new Uint8Array((LARGEST_UPLOAD_MEGABYTES - 1) * MEGABYTE) }, { level: 0 });
}

/** A year with a row every six minutes. */
export function weather(): Uint8Array {
  const perHour = 10;
  const lines = epwCells(1, 365);
  const headers = lines.slice(0, HEADER_LINES);
  const rows = lines
    .slice(HEADER_LINES)
    .flatMap((cells) => count(perHour).map((part) => cells.with(4, String(((part + 1) * 60) / perHour))));
  return Buffer.from(epwText([...headers.with(-1, (headers.at(-1) as string[]).with(2, String(perHour))), ...rows]));
}

/** Many small rows cost more to parse than one long text. */
export function draft(): Uint8Array {
  const row = (at: number) => [
    `task-${`${at}`.padStart(6, "0")}`,
    { name: { en: "A task", fr: "Une tache" }, seconds: 5 },
  ];
  const count = Math.floor((0.99 * LARGEST_WORK_MEGABYTES * 1024 * 1024) / JSON.stringify(row(0)).length);
  const actions = Object.fromEntries(Array.from({ length: count }, (_, at) => row(at)));
  return Buffer.from(JSON.stringify({ game: "operating-room", script: { actions }, files: {} }));
}
