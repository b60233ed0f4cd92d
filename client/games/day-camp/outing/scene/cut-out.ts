import type Phaser from "phaser";
import { FACE_AT_REST, type Face } from "../../../../../shared/affect.ts";
import { distanceBetween, type Point, positionAt, type Segment } from "../../../../../shared/entity.ts";
import type { Look } from "../../../../../shared/games/day-camp/backdrop.ts";
import type { Figure, Pose } from "../../../../../shared/games/day-camp/entities.ts";
import { TICKS_PER_SECOND } from "../../../../../shared/time.ts";
import type { Kit, Picture } from "../../../../stage/kit.ts";
import type { Mesh } from "../../../../stage/space.ts";
import { paintBody } from "../../figure/body.ts";
import { GOLD } from "../../figure/colour.ts";
import { paintHead } from "../../figure/head.ts";
import { stanceOf } from "../../figure/poses.ts";
import { stride } from "../../figure/stance.ts";
import { drawing } from "./paper.ts";

export const FRIENDLY: Face = { ...FACE_AT_REST, smile: 0.4 };

/** A sheet holds three drawings side by side: standing, and the two steps of a walk. In pixels. */
const SHEET = { size: [512, 256], cell: [170, 200], scale: 1.75 } as const;
const METRES_PER_PIXEL = { child: 0.0085, adult: 0.011 };
const STEPS_PER_SECOND = 3.6;
const WALKING_M_S = 0.3;

const SKINS = ["#f0c49b", "#c98d5e", "#8a5a3c", "#e8b88f", "#b97d52"];
const HAIRS = ["#3a2417", "#d8d4cc", "#1f1a2e", "#a8672a"];
/** Paler than the children's, who must stand out. */
const CLOTHES = ["#e9e2d0", "#b7c4cf", "#d9c3a5", "#bcc9ad", "#d4bcc0", "#c5bfd6"];
const STYLES = ["short", "bun", "curly", "long", "short", "ponytail"] as const;
const MARKS = ["headband", "veil", "laurel", "headband"] as const;
const STRANGERS = 12;

export function lookOfStranger(number: number): Look {
  const of = <Item>(items: readonly Item[]) => items[(number % STRANGERS) % items.length] as Item;
  return { skin: of(SKINS), hair: of(HAIRS), clothes: of(CLOTHES), hairstyle: of(STYLES), mark: of(MARKS) };
}

function sheetOf(key: string, look: Look, adult: boolean, face: Face, pose: Pose): Picture {
  const stances = [
    stanceOf(pose, 0, { scenery: "green", toy: null, variant: 0 }),
    stride(0.25, 1, 5),
    stride(0.7, 1, 4),
  ];
  return drawing(key, SHEET.size, SHEET.scale, (pen) => {
    const body = {
      look,
      adult,
      scarf: adult ? undefined : GOLD,
      facing: 1,
      head: () => paintHead(pen, look, face),
    } as const;
    for (const [index, stance] of stances.entries())
      pen.at(((index + 0.5) * SHEET.cell[0] - SHEET.size[0] / 2) / SHEET.scale, -2, () =>
        paintBody(pen, body, stance, 0),
      );
  });
}

/** Somebody as the camp draws them, cut out and stood up in the town. Adults who look alike share one sheet. */
export class CutOut {
  readonly #billboard: Phaser.GameObjects.Billboard3D;
  readonly #shadow: Mesh;
  readonly #phase = Math.random();
  #expression = "";
  at: Point = [0, 0];

  constructor(
    private readonly kit: Kit,
    private readonly look: Look,
    /** A child's sheet is their own, because their face changes. */
    private readonly child?: string,
  ) {
    const key = kit.texture(sheetOf(child ?? Object.values(look).join(), look, !child, FRIENDLY, "idle"));
    const texture = kit.world.scene.textures.get(key);
    const [width, height] = SHEET.cell;
    for (const index of [0, 1, 2])
      texture.add(`cell ${index}`, 0, index * width, SHEET.size[1] - height, width, height);
    const metres = METRES_PER_PIXEL[child ? "child" : "adult"];
    this.#billboard = kit.world.addBillboard(0, 0, 0, key, "cell 0");
    this.#billboard.setSize(width * metres, height * metres).setLighting(false);
    this.#shadow = kit.post(0x8f8168, child ? 0.26 : 0.33, 0.002).setLighting(false);
  }

  /** Painting is dear, so a face that merely fades is painted again only now and then. */
  express({ face, emotion, strength }: Pick<Figure["data"], "face" | "emotion" | "strength">, pose: Pose): void {
    const expression = [pose, emotion, strength, Math.round(1.5 * face.smile)].join();
    if (!this.child || expression === this.#expression) return;
    this.#expression = expression;
    this.kit.repaint(sheetOf(this.child, this.look, false, face, pose));
  }

  /** `yaw` is the camera's, by which a walk goes to the left or the right of the picture. */
  place(motion: Segment, tick: number, yaw: number): void {
    const { from, to, start, end } = motion;
    const [x, z] = positionAt(motion, tick);
    const walks = tick < end && (distanceBetween(from, to) * TICKS_PER_SECOND) / (end - start) > WALKING_M_S;
    const step = Math.floor((tick / TICKS_PER_SECOND) * STEPS_PER_SECOND + 2 * this.#phase) % 2;
    this.at = [x, z];
    this.#billboard.setPosition(x, 0, z).setFrame(`cell ${walks ? 1 + step : 0}`);
    this.#shadow.setPosition(x, 0.012, z);
    const sideways = (to[0] - from[0]) * Math.cos(yaw) - (to[1] - from[1]) * Math.sin(yaw);
    if (walks && Math.abs(sideways) > 0.4 * distanceBetween(from, to)) this.#billboard.setFlip(sideways < 0);
  }

  show(isShown: boolean): void {
    this.#billboard.setVisible(isShown);
    this.#shadow.setVisible(isShown);
  }

  /** The figure without its shadow, to ride on something. */
  get rider(): Mesh {
    this.#shadow.destroy();
    return this.#billboard;
  }

  destroy(): void {
    this.#billboard.destroy();
    this.#shadow.destroy();
  }
}
