import { readFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { laidOut } from "../../../../shared/games/operating-room/studio/layout.ts";
import { DIAGRAM_FILE } from "../../../../shared/games/operating-room/studio/outline.ts";
import type { Json } from "../../../../shared/json.ts";
import { fieldsOf, valueAt } from "../../../../shared/paths.ts";
import type { Work } from "../../../../shared/protocol/studio.ts";
import { type Localised, untranslated } from "../../../../shared/text.ts";
import { isError, type Problem } from "../../reading.ts";
import { Layers, readLayers } from "../../script/layers.ts";
import { CONTENT } from "../scenario/content.ts";
import { readKnownDiagram } from "../scenario/read.ts";

const COMMON = join(CONTENT, "common");

/** Two roles with a task each, named in both languages. */
export async function blankWork(): Promise<Work> {
  const xml = await laidOut(await readFile(join(COMMON, "blank.bpmn"), "utf8"));
  const { seats, actions } = await shipped("blank.yaml");
  return workOf({ en: "A new case", fr: "Un nouveau cas" }, xml, { seats, actions });
}

/** A diagram is taken whatever is wrong with it, as long as the editor can show its author where. */
export async function importDiagram(name: string, text: string): Promise<Work | Problem[]> {
  const errors = (await readKnownDiagram(text)).problems.filter(isError);
  if (errors.some(({ element }) => element === undefined)) return errors;
  const xml = await laidOut(text);
  const { shapes = [], edges = [] } = (await readKnownDiagram(xml)).drawn?.drawing ?? {};
  const shown = new Set<string | undefined>([...shapes, ...edges].map(([id]) => id));
  if (errors.some(({ element }) => !shown.has(element))) return errors;
  return workOf(untranslated(parse(name).name.trim() || name), xml, {});
}

/** The theatre with its equipment, and a patient with her papers, for the author to bind tasks to. */
async function workOf(title: Localised, xml: string, own: Record<string, Json | undefined>): Promise<Work> {
  const { room, objects, properties, topics, sources } = await shipped("admission.yaml");
  const theatre = await shipped("theatre.yaml");
  const ofEquipment = ([id, row]: [string, Json | undefined]) =>
    valueAt(theatre, ["properties", id]) !== undefined && Object.hasOwn(fieldsOf(objects), `${valueAt(row, ["of"])}`);
  const withoutSeat = ([id, row]: [string, Json | undefined]) => [id, { ...fieldsOf(row), for: undefined }];
  const script = {
    id: "case",
    diagram: DIAGRAM_FILE,
    title,
    summary: { en: "A protocol to follow as a team.", fr: "Un protocole à suivre en équipe." },
    briefing: {
      en: "Do each of your tasks when its turn comes. Say what you find, and speak up if something is wrong.",
      fr: "Faites chacune de vos tâches quand vient son tour. Dites ce que vous trouvez, et signalez ce qui ne va pas.",
    },
    minutes: 5,
    room,
    objects,
    properties: Object.fromEntries(Object.entries(fieldsOf(properties)).filter(ofEquipment)),
    topics: Object.fromEntries(Object.entries(fieldsOf(topics)).map(withoutSeat)),
    sources,
    ...own,
  };
  return { game: "operating-room", script: JSON.parse(JSON.stringify(script)), files: { [DIAGRAM_FILE]: xml } };
}

async function shipped(name: string) {
  const layers = await readLayers(join(COMMON, name), CONTENT);
  if (!(layers instanceof Layers)) throw new Error(layers.message);
  return fieldsOf(layers.content as Json);
}
