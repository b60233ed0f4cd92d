import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { distanceBetween } from "../../../../../shared/entity.ts";
import type { Plan } from "../../../../../shared/games/home-energy/plan.ts";
import { find } from "../../../../testing/needs.ts";
import { scratchFolder } from "../../../../testing/scratch.ts";
import { isError, type Reading } from "../../../reading.ts";
import { alwaysOpen, buildingOf } from "../envelope.ts";
import { BARE, home, level, piece, room, wall, wallsRound, window } from "../testing/home-xml.ts";
import { expectPlayable } from "../testing/playable.ts";
import { planIn, readPlan } from "./read.ts";
import { wallsOf } from "./walls.ts";

const said = ({ problems }: Reading<Plan>) => problems.map(({ message }) => message).join("\n");
const ids = ({ rooms }: Plan) => rooms.map(({ id }) => id).sort();

function playable(reading: Reading<Plan>): { plan: Plan; warnings: string } {
  expect(reading.problems.filter(isError)).toEqual([]);
  expectPlayable(reading.scenario as Plan);
  return { plan: reading.scenario as Plan, warnings: said(reading) };
}
const drawn = (...parts: string[]) => playable(planIn(home(...parts)));

describe("a plan becomes a home", () => {
  test("bare rooms get walls, doors and fixtures, and each is named", () => {
    const { plan, warnings } = drawn(...BARE);
    expect(ids(plan)).toEqual(["bedroom", "living"]);
    for (const words of ["Walls were added", "between Bedroom and Living room", "no front door", "bed in Bedroom"])
      expect(warnings).toContain(words);
  });

  test("rooms drawn to the middles of their walls are furnished, and an open plan is left open", () => {
    const { plan } = drawn(
      wallsRound([0, 0, 900, 500]),
      room("Séjour", [0, 0, 550, 500]),
      room("Küche", [550, 0, 900, 500]),
    );
    expect(alwaysOpen(plan)).toEqual(["archway:kitchen"]);
  });

  test("an unnamed room is known by what it holds, even in a group, and a garden round the house is left out", () => {
    const fridge = `<furnitureGroup name='Units'>${piece("fridgeFreezer", 40, 40)}</furnitureGroup>`;
    const { plan, warnings } = drawn(
      fridge,
      wallsRound([-5, -5, 805, 505]),
      room("", [0, 0, 800, 500]),
      room("", [-900, -900, 2000, 2000]),
    );
    expect(ids(plan)).toEqual(["kitchen"]);
    expect(warnings).toContain("out of doors, and are left out: Room 2.");
    expect(warnings).not.toContain("fridge in");
  });

  test("a room within another is cut out of it, and one that adjoins none is left out", () => {
    const { plan, warnings } = drawn(
      room("Living", [0, 0, 900, 700]),
      room("Bathroom", [300, 250, 550, 450]),
      room("Office", [1500, 0, 1800, 300]),
    );
    expect(plan.rooms.map(({ area_m2 }) => Math.round(area_m2))).toEqual([58, 5]);
    expect(warnings).toContain("left out: Office.");
  });

  test("a corridor that was never drawn still joins the rooms", () => {
    const walls = [wallsRound([0, 0, 1000, 500]), wall(450, 0, 450, 500), wall(600, 0, 600, 500)];
    const { plan } = drawn(...walls, room("Living", [5, 5, 445, 495]), room("Bedroom", [605, 5, 995, 495]));
    expect(ids(plan)).toEqual(["bedroom", "hall", "living"]);
  });

  test("storeys get stairs, a layer joins its storey, and a roof is no storey", () => {
    const levels = [level("down", 0), level("units", 0), level("up", 262), level("top", 524)];
    const rooms = [
      room("Living", [0, 0, 700, 500], "level='down'"),
      room("Bedroom", [0, 0, 400, 500], "level='up'"),
      room("Roof", [0, 0, 700, 500], "level='top'"),
    ];
    const { plan, warnings } = drawn(...levels, piece("clothesWasher", 40, 40, "level='units'"), ...rooms);
    expect([plan.levels.length, plan.stairs.length]).toEqual([2, 1]);
    expect(warnings).not.toContain(" washer in");
    const roof = buildingOf(plan, "good", "house").surfaces.find(
      ({ room, tilt_deg }) => room === "living" && tilt_deg === 0,
    );
    expect(Math.abs((roof?.area_m2 ?? 0) - 15)).toBeLessThan(1.5);
  });

  test("when north is to the right of the page, a window at its top looks west", () => {
    const { plan } = drawn(
      `<compass northDirection='${Math.PI / 2}'/>`,
      window(300, -12),
      wallsRound([-5, -5, 805, 505]),
      room("Living", [0, 0, 800, 500]),
    );
    const glazed = buildingOf(plan, "poor", "house").surfaces.filter(({ windows = [] }) => windows.length > 0);
    expect(glazed.map(({ azimuth_deg }) => azimuth_deg)).toEqual([270]);
  });

  test("a round home gets a door and its fixtures", () => {
    const angles = Array.from({ length: 40 }, (_, index) => (index * Math.PI) / 20);
    const corners = angles.map((angle) => `<point x='${395 * Math.cos(angle)}' y='${395 * Math.sin(angle)}'/>`);
    const arc = `arcExtent='${Math.PI}'`;
    drawn(wall(-400, 0, 400, 0, arc), wall(400, 0, -400, 0, arc), `<room>${corners.join("")}</room>`);
  });

  test("a round wall follows its circle, on the side that Sweet Home 3D draws it", () => {
    const facets = wallsOf({ level: "", from: [-2, 0], to: [2, 0], arc: Math.PI, thickness_m: 0.1, height_m: 2.5 }, 0);
    for (const { to } of facets) expect(distanceBetween(to, [0, 0])).toBeCloseTo(2);
    expect(facets[4]?.to[1]).toBeCloseTo(-2);
  });
});

test.each([
  [home(wallsRound([0, 0, 500, 500])), "has no rooms"],
  [home(room("Balcony", [0, 0, 500, 500])), "no indoor room"],
  [home(room("Living", [0, 0, 150, 150])), "too small for the game"],
  [home(room("Living", [0, 0, 7_000, 500])), "over 60 m across"],
  [home(room("Living", [0, 0, 5_000, 5_000])), "over 1000 m²"],
  [home(wall(0, 0, 1, 1).repeat(1_001)), "over 1000 walls"],
  [home(room("Living", [0, 0, Number.NaN, 500])), 'Line 3: a <point> has x="NaN"'],
  [home(...BARE).slice(0, -20), "Line 4"],
  ["<definitions/>", "starts with <definitions>"],
  [`<!DOCTYPE home [<!ENTITY a "Living">]><home>${room("&a;", [0, 0, 900, 900])}</home>`, "undefined entity"],
])("a plan that cannot be used says why (%#)", (xml, why) => {
  const reading = planIn(xml);
  expect(reading.scenario).toBeUndefined();
  expect(reading.problems.find(isError)?.message).toContain(why);
});

describe("a .sh3d", () => {
  const file = join(scratchFolder(), "my.sh3d");
  const read = (bytes: Uint8Array) => {
    writeFileSync(file, bytes);
    return readPlan(file);
  };
  /** Rewrites the size that the archive's directory gives for its last file. */
  const declaring = (size: number, zipped: Uint8Array) => {
    const bytes = Buffer.from(zipped);
    bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
    return bytes;
  };
  const xml = strToU8(home(...BARE));

  test("gives the rooms of its Home.xml", async () => {
    const { found } = await read(zipSync({ Home: new Uint8Array(9), "Home.xml": xml }));
    expect(found.rooms).toEqual([
      { name: "Living room", area: 30 },
      { name: "Bedroom", area: 17 },
    ]);
  });

  test("is refused when it is old or cut short", async () => {
    expect(said(await read(zipSync({ Home: new Uint8Array(9) })))).toContain("save it again");
    expect(said(await read(zipSync({ "Home.xml": xml }).subarray(0, 90)))).toContain("damaged");
  });

  test("is refused when it expands past the limit, whatever size it declares", async () => {
    const textured = zipSync({ "Home.xml": xml, texture: new Uint8Array(1e6) }, { level: 0 });
    expect(said(await read(declaring(6e8, textured)))).toContain("over 500 MB");
    expect(said(await read(declaring(100, zipSync({ "Home.xml": new Uint8Array(11e6) }, { level: 0 }))))).toContain(
      "over 10 MB",
    );
  });
});

const data = find("reference data");

test.skipIf(!data).each([
  ["Studio", 5, 4, 3],
  ["2BedroomApartment", 7, 7, 5],
  ["3BedroomHouseWithAttic", 11, 12, 13],
])(
  "Sweet Home 3D's example %s is playable, with its own appliances and windows",
  async (name, drawnRooms, rooms, windows) => {
    const reading = await readPlan(join(data as string, "homes", `${name}.xml`));
    const { plan, warnings } = playable(reading);
    expect(reading.found.rooms).toHaveLength(drawnRooms);
    expect(plan.rooms).toHaveLength(rooms);
    expect(plan.things.filter(({ kind }) => kind === "window")).toHaveLength(windows);
    expect(warnings).not.toMatch(/\b(fridge|hob|oven|sink|dishwasher|washer|bed|shower) in|front door/);
  },
);
