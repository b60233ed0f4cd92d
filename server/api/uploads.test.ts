import { expect, test } from "vitest";
import type { Upload } from "../../shared/protocol/http.ts";
import { type Adapter, adaptHere } from "../games/adapting.ts";
import { Catalogue, MOST_KEPT, type Playable } from "../games/catalogue.ts";
import { homeEnergy } from "../games/home-energy/game.ts";
import { BARE, home } from "../games/home-energy/homes/testing/home-xml.ts";
import type { Scenario } from "../games/home-energy/script/script.ts";
import { epwCells, epwText } from "../games/home-energy/weather/testing/epw-text.ts";
import { toyServer } from "../testing/toy-server.ts";

const catalogue = new Catalogue([homeEnergy]);
for (const id of ["home-flat", "home-cold-snap"])
  catalogue.offer(await catalogue.open(`${homeEnergy.content}/${id}.yaml`));

let held: Promise<void> = Promise.resolve();
const adapt: Adapter = (game, job) => held.then(() => adaptHere(game, job));
const server = await toyServer({ catalogue, adapt });

async function upload(
  name: string,
  body: string | Buffer<ArrayBuffer>,
  scenario = "home-flat",
  type = "application/octet-stream",
) {
  const address = `${server.address}/api/uploads?${new URLSearchParams({ name, scenario })}`;
  const response = await fetch(address, { method: "POST", headers: { "content-type": type }, body });
  return { status: response.status, ...((await response.json()) as Upload) };
}

test("a plan and then a weather make one scenario, which is not listed", async () => {
  const plan = await upload("Home.xml", home(...BARE));
  expect(plan).toMatchObject({
    kind: "home",
    found: { rooms: [{ name: "Living room", area: 30 }, { name: "Bedroom" }] },
  });
  const weather = await upload("../town.EPW", epwText(epwCells(40, 10)), plan.scenario as string);
  expect(weather).toMatchObject({ kind: "weather", found: { hours: 240 } });

  const both = catalogue.recall(weather.scenario as string)?.scenario as Scenario;
  expect(both.plan.rooms.map(({ id }) => id)).toEqual(["living", "bedroom"]);
  expect(Object.keys(both.weathers)).toEqual(["earliest"]);
  expect(catalogue.offered).toHaveLength(2);
});

test.each([
  ["house.fmu", "PK", "home-flat", "not taken"],
  ["mission.yaml", "home: flat", "home-flat", "not taken"],
  ["my.sh3d", "", "home-flat", "empty"],
  ["Home.xml", home(), "home-flat", "no rooms"],
  ["Home.xml", home(...BARE), "home-cold-snap", "free play"],
])("%s makes no scenario, and says why (%#)", async (name, body, base, why) => {
  const { scenario, problems } = await upload(name, body, base);
  expect([scenario, problems[0]?.message]).toEqual([null, expect.stringContaining(why)]);
});

test("a form's post, an unknown scenario and a file past the limit are refused", async () => {
  expect(await upload("Home.xml", home(), "home-flat", "text/plain")).toMatchObject({ status: 400 });
  expect(await upload("Home.xml", home(), "upload-gone")).toMatchObject({ status: 404 });
  expect(await upload("my.sh3d", Buffer.alloc(51 * 1024 * 1024))).toMatchObject({ status: 413 });
});

test("of seven uploads at once, one is told to come back", async () => {
  let release = () => {};
  held = new Promise((resolve) => {
    release = resolve;
  });
  const answers = Array.from({ length: 7 }, () => upload("Home.xml", home()));
  expect(await Promise.race(answers)).toMatchObject({ status: 503, refused: "busy" });
  release();
  expect((await Promise.all(answers)).filter(({ status }) => status === 200)).toHaveLength(6);
});

test("old uploads are forgotten, and scenarios on offer never are", () => {
  const flat = catalogue.find("home-flat") as Playable;
  const light = {
    ...homeEnergy,
    load: (id: unknown) => ({ ...flat.rules, briefing: { ...flat.rules.briefing, id: `${id}` } }),
  };
  for (let count = 0; count <= MOST_KEPT; count++) catalogue.load(light, `upload-${count}`);
  expect([catalogue.recall("upload-0"), catalogue.recall("upload-1")?.scenario]).toEqual([undefined, "upload-1"]);
  expect(catalogue.load(homeEnergy, flat.scenario)).toBe(flat);
});
