import { positionAt, type Seen } from "../../../../../shared/entity.ts";
import { type Character, DIRECTOR } from "../../../../../shared/games/day-camp/backdrop.ts";
import type { Figure } from "../../../../../shared/games/day-camp/entities.ts";
import type { OutingPicture, Town, TownLane } from "../../../../../shared/games/day-camp/outing.ts";
import type { Kit } from "../../../../stage/kit.ts";
import type { Mesh, Vector } from "../../../../stage/space.ts";
import type { Viewport } from "../../../../stage/viewport.ts";
import { CutOut, lookOfStranger } from "./cut-out.ts";
import { Eye } from "./eye.ts";
import { buildTown } from "./streets.ts";
import { buildVehicle } from "./vehicles.ts";

const OVER_HEAD_M = 1.5;
/** A passer-by any nearer to the camera would hide the street. */
const IN_THE_WAY_M = 4;
/** So would a child at the leader's elbow, on the road. */
const AT_ELBOW_M = 2.5;
const LAPSE_POSES = { drawn: "stare", restless: "stamp", afraid: "hide", sulking: "sulk" } as const;

/** Keeps the town's meshes in step with the entities. */
export class TownScene {
  readonly #people = new Map<string, CutOut>();
  readonly #vehicles = new Map<string, Mesh>();
  readonly #eye: Eye;
  readonly #sideStreets: Mesh[];
  #drawn: { tick: number; entities: readonly Seen[] } | undefined;

  constructor(
    private readonly kit: Kit,
    viewport: Viewport,
    private readonly town: Town,
    private readonly cast: readonly Character[],
  ) {
    this.#sideStreets = buildTown(kit, town);
    this.#eye = new Eye(viewport, town);
  }

  /** Tells whether the picture has changed. */
  update(picture: OutingPicture, entities: readonly Seen[], tick: number, seconds: number): boolean {
    const hasTurned = this.#eye.update(picture, tick, seconds);
    if (!hasTurned && tick === this.#drawn?.tick && entities === this.#drawn.entities) return false;
    this.#drawn = { tick, entities };
    for (const [index, street] of this.#sideStreets.entries()) street.setVisible(Math.abs(index - picture.street) <= 1);
    this.#placePeople(picture, entities, tick);
    this.#placeVehicles(picture, tick);
    return true;
  }

  over(who: string): Vector | undefined {
    const at = this.#people.get(`pupil:${who}`)?.at;
    return at && [at[0], OVER_HEAD_M, at[1]];
  }

  #placePeople(picture: OutingPicture, entities: readonly Seen[], tick: number): void {
    const { leader, pupils, passersBy, phase, look: way } = picture;
    const watchesRoad = phase === "crossing" && way !== "behind";
    const everyone = [...(leader && !this.#eye.isInHead ? [leader] : []), ...pupils, ...passersBy];
    keepOnly(this.#people, everyone);
    for (const { id, kind, data, motion } of everyone) {
      const who = kind === "pupil" ? data.who : DIRECTOR;
      const look = kind === "passer-by" ? lookOfStranger(data.look) : this.cast.find((each) => each.id === who)?.look;
      if (!look || !motion) continue;
      const cutOut = this.#people.get(id) ?? new CutOut(this.kit, look, kind === "pupil" ? id : undefined);
      this.#people.set(id, cutOut);
      if (kind === "pupil") {
        const figure = entities.find((each) => each.id === `figure:${who}`)?.data as Figure["data"] | undefined;
        if (figure) cutOut.express(figure, data.lapse ? LAPSE_POSES[data.lapse] : "idle");
      }
      cutOut.place(motion, tick, this.#eye.yaw);
      if (kind === "passer-by") cutOut.show(this.#eye.distanceTo(cutOut.at) > IN_THE_WAY_M);
      if (kind === "pupil") cutOut.show(!watchesRoad || this.#eye.distanceTo(cutOut.at) > AT_ELBOW_M);
    }
  }

  #placeVehicles({ vehicles }: OutingPicture, tick: number): void {
    keepOnly(this.#vehicles, vehicles);
    for (const { id, data, motion } of vehicles) {
      const lane = this.town.streets[data.street]?.lanes[data.lane] as TownLane;
      const mesh = this.#vehicles.get(id) ?? buildVehicle(this.kit, lane, Number(id.split(":")[2]) + data.street);
      this.#vehicles.set(id, mesh);
      if (motion) mesh.setPosition(positionAt(motion, tick)[0], mesh.y, lane.z);
    }
  }
}

function keepOnly(shown: Map<string, { destroy(): void }>, entities: readonly { id: string }[]): void {
  for (const [id, thing] of shown) {
    if (entities.some((entity) => entity.id === id)) continue;
    thing.destroy();
    shown.delete(id);
  }
}
