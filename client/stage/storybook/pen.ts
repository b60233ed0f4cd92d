import { darker, remembered, type Tone } from "./colour.ts";

const OUTLINE_WIDTH = 1.5;
const outlineOf = remembered((fill) => darker(fill, 0.66));

/** Most paths are the same in every frame. Those that move fill the store, which is then emptied. */
const MOST_PATHS = 2000;
const paths = new Map<string, Path2D>();

function parsed(data: string): Path2D {
  if (paths.size > MOST_PATHS) paths.clear();
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

export type Disc = readonly [x: number, y: number, radius: number];
type Placing = { turn?: number; scale?: number; scaleX?: number; scaleY?: number };

/** Draws outlined shapes in the storybook's one style. A `path` is SVG path data. */
export class Pen {
  /** The same pen, without outlines. */
  readonly flat: Pen;

  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly tone: Tone = (colour) => colour,
    private readonly outlined = true,
  ) {
    this.flat = outlined ? new Pen(context, tone, false) : this;
    context.lineCap = "round";
    context.lineJoin = "round";
  }

  toned(tone: Tone): Pen {
    return new Pen(this.context, tone);
  }

  shape(path: string, fill: string): void {
    this.#fill(fill, parsed(path));
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, fill: string, turn = 0): void {
    this.context.beginPath();
    this.context.ellipse(x, y, Math.max(0, radiusX), Math.max(0, radiusY), turn, 0, Math.PI * 2);
    this.#fill(fill);
  }

  disc(x: number, y: number, radius: number, fill: string): void {
    this.oval(x, y, radius, radius, fill);
  }

  box(left: number, top: number, width: number, height: number, fill: string, rounding = 1.5): void {
    this.context.beginPath();
    this.context.roundRect(left, top, width, height, rounding);
    this.#fill(fill);
  }

  /** Discs that share one outline: a cloud, a bush, curls. */
  puffs(discs: readonly Disc[], fill: string): void {
    if (this.outlined) for (const [x, y, radius] of discs) this.flat.disc(x, y, radius + 1.2, outlineOf(fill));
    for (const [x, y, radius] of discs) this.flat.disc(x, y, radius, fill);
  }

  star(x: number, y: number, radius: number, fill: string, points = 4, waist = 0.4): void {
    const corners = Array.from({ length: points * 2 }, (_, index) => {
      const [angle, reach] = [(index * Math.PI) / points, index % 2 ? radius * waist : radius];
      return `${x + Math.sin(angle) * reach} ${y - Math.cos(angle) * reach}`;
    });
    this.shape(`M${corners.join("L")}Z`, fill);
  }

  line(path: string, colour: string, width = OUTLINE_WIDTH): void {
    this.#stroke(colour, width, parsed(path));
  }

  /** A thick line with an outline: an arm, a post, a snake. */
  rod(path: string, colour: string, width: number): void {
    const line = parsed(path);
    if (this.outlined) this.#stroke(outlineOf(colour), width + OUTLINE_WIDTH * 1.5, line);
    this.#stroke(colour, width, line);
  }

  ring(x: number, y: number, radiusX: number, radiusY: number, colour: string, width = OUTLINE_WIDTH): void {
    this.context.beginPath();
    this.context.ellipse(x, y, radiusX, radiusY, 0, 0, Math.PI * 2);
    this.#stroke(colour, width);
  }

  at(x: number, y: number, draw: () => void, { turn = 0, scale = 1, scaleX = 1, scaleY = 1 }: Placing = {}): void {
    this.context.save();
    const [cos, sin] = [Math.cos(turn) * scale, Math.sin(turn) * scale];
    this.context.transform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
    draw();
    this.context.restore();
  }

  /** Draws once as given, with `side` 1, and once flipped. */
  mirrored(draw: (side: 1 | -1) => void): void {
    draw(1);
    this.at(0, 0, () => draw(-1), { scaleX: -1 });
  }

  faded(opacity: number, draw: () => void): void {
    if (opacity <= 0.01) return;
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * Math.min(1, opacity);
    draw();
    this.context.globalAlpha = before;
  }

  clipped(path: string, draw: () => void): void {
    this.context.save();
    this.context.clip(parsed(path));
    draw();
    this.context.restore();
  }

  /** A soft round patch of light or of shade. */
  glow(x: number, y: number, radius: number, colour: string, opacity: number): void {
    if (radius <= 0) return;
    const gradient = this.context.createRadialGradient(x, y, radius * 0.35, x, y, radius);
    gradient.addColorStop(0, this.tone(colour));
    gradient.addColorStop(1, `${this.tone(colour)}00`);
    this.context.fillStyle = gradient;
    this.faded(opacity, () => this.context.fillRect(x - radius, y - radius, radius * 2, radius * 2));
  }

  /** Without a `path`, this and `#stroke` take the context's current one. */
  #fill(fill: string, path?: Path2D): void {
    this.context.fillStyle = this.tone(fill);
    if (path) this.context.fill(path);
    else this.context.fill();
    if (this.outlined) this.#stroke(outlineOf(fill), OUTLINE_WIDTH, path);
  }

  #stroke(colour: string, width: number, path?: Path2D): void {
    this.context.strokeStyle = this.tone(colour);
    this.context.lineWidth = width;
    if (path) this.context.stroke(path);
    else this.context.stroke();
  }
}

export function ovalPath(x: number, y: number, radiusX: number, radiusY: number): string {
  const half = `A${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${half} ${x + radiusX} ${y}${half} ${x - radiusX} ${y}Z`;
}

/** Empties a canvas and gives a pen that draws on it at `scale` pixels a unit, from an origin given in pixels. */
export function penOn(canvas: HTMLCanvasElement, scale: number, originX: number, originY: number): Pen {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.setTransform(scale, 0, 0, scale, originX, originY);
  return new Pen(context);
}
