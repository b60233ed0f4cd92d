import { FACE_AT_REST, type Face } from "../../../../shared/affect.ts";
import { distanceBetween, positionAt } from "../../../../shared/entity.ts";
import type { Character } from "../../../../shared/games/day-camp/backdrop.ts";
import type { Pose } from "../../../../shared/games/day-camp/entities.ts";
import {
  type Hedges,
  type HuntEvent,
  type HuntPicture,
  isInDanger,
} from "../../../../shared/games/day-camp/hide-and-seek.ts";
import { BLUE, RED } from "../figure/colour.ts";
import { type Pen, penOn } from "../figure/pen.ts";
import type { Spot } from "../figure/stance.ts";
import { type Beat, Camper } from "../scene/camper.ts";
import type { Framing } from "../scene/framing.ts";
import { paintWood } from "../scene/grounds.ts";
import type { Aged } from "../scene/recent.ts";
import { extentOf, middleOf, paintHedges, paintLeaves, spotIn } from "./hedges.ts";
import { paintApple, paintBearings, paintBubble, paintHeat, paintNoise, paintRoute, paintSight } from "./marks.ts";

const FIGURE_SIZE = 0.8;
/** Feet are below a cell's middle, so that a figure stands in its cell rather than on the hedge behind. */
const FEET = 17;
/** In cells: from this near, the hider looks worried. */
const NEAR = 3;

const FACES = {
  keen: { ...FACE_AT_REST, brows: -0.4, eyes: -0.2, smile: 0.3 },
  glad: { ...FACE_AT_REST, smile: 1, jaw: 0.5, brows: 0.4 },
  sly: { ...FACE_AT_REST, smile: 0.6, sneer: 0.3 },
  worried: { ...FACE_AT_REST, brows: 0.6, slant: 0.8, eyes: 0.8, lips: 0.7, smile: -0.3 },
  glum: { ...FACE_AT_REST, slant: 0.7, smile: -0.6, eyes: -0.3 },
} satisfies Record<string, Face>;

/** One moment of a game, live, replayed or recalled by the debrief. */
export type Frame = { hunt: HuntPicture; tick: number; events: readonly Aged<HuntEvent>[]; showsHeat: boolean };

export type Cast = { character(who: string): Character; percent(chance: number): string };

/** The maze's picture on a plain canvas. What stands still is painted once for each size, and then only copied. */
export class MazeScene {
  readonly #still = document.createElement("canvas");
  readonly #campers = new Map<string, Camper>();
  #size = "";

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly hedges: Hedges,
    private readonly framing: Framing,
  ) {}

  draw(frame: Frame, cast: Cast, seconds: number, elapsed: number): void {
    const { hedges } = this;
    const { round, seeker, pocket } = frame.hunt;
    const [pen, pixelsPerUnit] = this.#cleared();
    const isLooking = round.phase === "seeking" || round.phase === "over";
    if (frame.showsHeat && isLooking) paintHeat(pen, hedges, frame.hunt, cast.percent);
    if (round.phase !== "ready") pen.faded(isLooking ? 1 : 0.4, () => paintSight(pen, hedges, seeker.cell, seeker.to));
    for (const cell of hedges.leaves) pen.at(...middleOf(hedges, cell), () => paintLeaves(pen));
    paintRoute(pen, hedges, pocket?.route ?? []);
    if (round.apple !== null) paintApple(pen, middleOf(hedges, round.apple), seconds);
    this.#paintRunners(pen, frame, cast, { seconds, elapsed, size: FIGURE_SIZE, pixelsPerUnit, sunSlant: 0.2 });
    for (const { event, seconds: age } of frame.events) {
      if (event.kind !== "noise") continue;
      const { cell, cause, from } = event.data;
      paintNoise(pen, middleOf(hedges, cell), cause === "apple" ? middleOf(hedges, from) : undefined, age);
    }
  }

  #cleared(): [Pen, number] {
    const { canvas, hedges } = this;
    const { width, height, scale, view } = this.framing;
    const density = Math.min(2, devicePixelRatio);
    const penFor = (sheet: HTMLCanvasElement) =>
      penOn(sheet, scale * density, -view.left * scale * density, -view.top * scale * density);
    if (this.#size !== [width, height, density].join()) {
      this.#size = [width, height, density].join();
      for (const sheet of [canvas, this.#still])
        [sheet.width, sheet.height] = [Math.ceil(width * density), Math.ceil(height * density)];
      const pen = penFor(this.#still);
      paintWood(pen, view, extentOf(hedges));
      paintHedges(pen, hedges);
      paintBearings(pen, hedges);
    }
    const pen = penFor(canvas);
    pen.context.save();
    pen.context.resetTransform();
    pen.context.drawImage(this.#still, 0, 0);
    pen.context.restore();
    return [pen, scale * density];
  }

  #paintRunners(pen: Pen, { hunt, tick }: Frame, cast: Cast, beat: Beat): void {
    const { round, seeker, hider } = hunt;
    const [here, there] = [positionAt(hider.motion, tick), positionAt(seeker.motion, tick)];
    const isTogether = distanceBetween(here, there) < 0.5;
    const campers = [seeker, hider].map(({ who, role, motion }, variant) => {
      const [x, y] = spotIn(this.hedges, role === "hider" ? here : there);
      const isMoving = tick <= motion.end && distanceBetween(motion.from, motion.to) > 0;
      const [pose, face] = bearingOf(hunt, role, isMoving, distanceBetween(here, there) < NEAR);
      const heading = isMoving ? Math.sign(motion.to[0] - motion.from[0]) : 0;
      const figure = { who, pose, face, place: null, emotion: null, strength: 0, surge: 0, toy: null };
      const direction = {
        data: { ...figure, towards: null, says: null },
        pose,
        scenery: "green",
        at: [x, y + FEET],
        nudge: [isTogether ? 36 * variant - 18 : 0, 0],
        heading,
        colour: role === "seeker" ? RED : BLUE,
        highlight: undefined,
      } as const;
      const camper = this.#campers.get(who) ?? new Camper(cast.character(who), variant, direction);
      this.#campers.set(who, camper);
      camper.direct(direction, beat);
      return camper;
    });
    for (const camper of campers) camper.paintGround(pen, beat);
    for (const camper of campers.toSorted((a, b) => a.feet[1] - b.feet[1])) camper.paint(pen, beat);
    const [overSeeker, overHider] = campers.map(({ head: [x, y] }): Spot => [x + 24, y - 24]) as [Spot, Spot];
    if (round.phase === "counting") paintBubble(pen, overSeeker, String(round.left), false);
    if (isInDanger(this.hedges, hunt)) paintBubble(pen, overHider, "!", true);
  }
}

function bearingOf({ round }: HuntPicture, role: "seeker" | "hider", isMoving: boolean, isNear: boolean): [Pose, Face] {
  if (round.phase === "over")
    return round.scores.at(-1)?.isFound === (role === "seeker") ? ["cheer", FACES.glad] : ["sulk", FACES.glum];
  if (round.phase === "ready") return ["idle", FACES.sly];
  if (role === "seeker") return [isMoving ? "walk" : round.phase === "counting" ? "sorry" : "stare", FACES.keen];
  return [isMoving ? "run" : "hide", isNear && round.phase === "seeking" ? FACES.worried : FACES.sly];
}
