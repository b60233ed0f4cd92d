import type { Pixel } from "../viewport.ts";
import type { Area, Spot } from "./spots.ts";

/** In the page's pixels for a unit of the picture. At `READABLE_SCALE` a head is 28 pixels wide. */
export const READABLE_SCALE = 0.64;
const CLOSEST_SCALE = 2.2;
const FOLLOW_SECONDS = 0.25;

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/** Which part of a flat world a stage shows. It never shows anything that the view of the whole world does not. */
export class Framing {
  width = 1;
  height = 1;
  #zoom = 1;
  #centre: Spot;

  constructor(private readonly world: Area) {
    this.#centre = this.#middle;
  }

  get scale(): number {
    return this.#fitScale * this.#zoom;
  }

  get isZoomed(): boolean {
    return this.#zoom > 1;
  }

  get view(): Area {
    return this.#areaAbout(this.#centre, this.scale);
  }

  /** The view when the whole world is shown: the world, and as much of its surroundings as fills the stage. */
  get whole(): Area {
    return this.#areaAbout(this.#middle, this.#fitScale);
  }

  resize(width: number, height: number): void {
    const kept = this.isZoomed ? this.scale : 0;
    [this.width, this.height] = [Math.max(1, width), Math.max(1, height)];
    this.zoomTo(kept);
  }

  pixelOf([x, y]: Spot): Pixel {
    const { left, top } = this.view;
    return { x: (x - left) * this.scale, y: (y - top) * this.scale };
  }

  spotAt({ x, y }: Pixel): Spot {
    const { left, top } = this.view;
    return [left + x / this.scale, top + y / this.scale];
  }

  /** What lies under `anchor` stays there. A scale of 0 shows the whole world. */
  zoomTo(scale: number, anchor: Pixel = { x: this.width / 2, y: this.height / 2 }): void {
    const held = this.spotAt(anchor);
    this.#zoom = Math.max(1, Math.min(scale, CLOSEST_SCALE) / this.#fitScale);
    const { x, y } = this.pixelOf(held);
    this.pan(anchor.x - x, anchor.y - y);
  }

  pan(dx: number, dy: number): void {
    this.#moveTo([this.#centre[0] - dx / this.scale, this.#centre[1] - dy / this.scale]);
  }

  /** The closest view that holds an area. */
  show({ left, top, width, height }: Area): void {
    this.#zoom = Math.max(1, Math.min(this.width / width, this.height / height) / this.#fitScale);
    this.#moveTo([left + width / 2, top + height / 2]);
  }

  follow([x, y]: Spot, seconds: number): void {
    const [fromX, fromY] = this.#centre;
    if (Math.hypot(x - fromX, y - fromY) * this.scale < 1) return;
    const share = 1 - Math.exp(-seconds / FOLLOW_SECONDS);
    this.#moveTo([fromX + (x - fromX) * share, fromY + (y - fromY) * share]);
  }

  #moveTo([x, y]: Spot): void {
    const [middleX, middleY] = this.#middle;
    const slackX = Math.max(0, this.world.width - this.width / this.scale) / 2;
    const slackY = Math.max(0, this.world.height - this.height / this.scale) / 2;
    this.#centre = [clamp(x, middleX - slackX, middleX + slackX), clamp(y, middleY - slackY, middleY + slackY)];
  }

  #areaAbout([x, y]: Spot, scale: number): Area {
    const [width, height] = [this.width / scale, this.height / scale];
    return { left: x - width / 2, top: y - height / 2, width, height };
  }

  get #middle(): Spot {
    return [this.world.left + this.world.width / 2, this.world.top + this.world.height / 2];
  }

  get #fitScale(): number {
    return Math.min(this.width / this.world.width, this.height / this.world.height);
  }
}
