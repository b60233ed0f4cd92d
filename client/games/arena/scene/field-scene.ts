import type { Recorded } from "../../../../shared/event.ts";
import { WALK_TICKS } from "../../../../shared/games/arena/entities.ts";
import type { ArenaEvent } from "../../../../shared/games/arena/events.ts";
import { type Cell, type Field, isSameCell } from "../../../../shared/games/arena/field.ts";
import { SIDES } from "../../../../shared/games/arena/ruleset.ts";
import type { HeatPicture } from "../../../stage/observer/heat-picture.ts";
import { GOLD } from "../../../stage/storybook/colour.ts";
import type { Framing } from "../../../stage/storybook/framing.ts";
import { HeatSheet } from "../../../stage/storybook/heat-sheet.ts";
import { type Pen, penOn } from "../../../stage/storybook/pen.ts";
import { recent } from "../../../stage/storybook/recent.ts";
import { Drawing, type Surface } from "../../../stage/storybook/surface.ts";
import { feetOf, middleOf, patchOf, spotOf } from "../art/cells.ts";
import { paintGround } from "../art/ground.ts";
import { paintBase, paintFlag, paintPost } from "../art/places.ts";
import type { Board } from "../use-board.ts";
import { type Actor, actorsOf, flightsOf } from "./acting.ts";
import { type Bearing, paintActor, paintFlight } from "./figures.ts";
import { fogOf, paintChoices, paintFog, paintTrails } from "./marks.ts";

const MOST_SHEET_PIXELS = 6_000_000;
const CHEER_SECONDS = 1.6;
const WALK_SECONDS = WALK_TICKS / 10;

export type Moment = {
  board: Board;
  events: readonly Recorded<ArenaEvent>[];
  tick: number;
  pointed: Cell | undefined;
  heat: HeatPicture | undefined;
  /** The viewer has asked for less motion: children then step from cell to cell at once. */
  calm: boolean;
};

/** The field's picture, in three layers of Phaser's display list: the ground, the children and the air. */
export class FieldScene {
  readonly #heat = new HeatSheet(spotOf);
  readonly #ground = { canvas: document.createElement("canvas"), shape: "" };
  #fog = { cells: "", shape: new Path2D(), before: new Path2D(), since: 0 };
  #moment: Moment | undefined;

  constructor(
    private readonly surface: Surface,
    private readonly framing: Framing,
  ) {
    for (const layer of [this.#paintGround, this.#paintChildren, this.#paintAir])
      new Drawing(surface.scene, (pen) => this.#moment && layer.call(this, pen, this.#moment));
  }

  draw(moment: Moment): void {
    this.surface.aim(this.framing, 0);
    this.#bake(moment.board.field);
    if (moment.board !== this.#moment?.board) this.#shiftFog(moment);
    this.#moment = moment;
    this.surface.draw();
  }

  /** The ground is painted once for each doubling of the zoom, and then only copied. */
  #bake(field: Field): void {
    const { whole, width, scale } = this.framing;
    const fit = width / whole.width;
    const wanted = fit * this.surface.density * Math.exp(Math.ceil(Math.log2(scale / fit) - 0.01) * Math.LN2);
    const fine = Math.min(wanted, Math.sqrt(MOST_SHEET_PIXELS / (whole.width * whole.height)));
    const shape = [fine.toFixed(3), whole.width, whole.height, field.rows].join();
    const { canvas } = this.#ground;
    if (shape === this.#ground.shape) return;
    this.#ground.shape = shape;
    [canvas.width, canvas.height] = [Math.round(whole.width * fine), Math.round(whole.height * fine)];
    paintGround(penOn(canvas, fine, -whole.left * fine, -whole.top * fine), field, whole);
  }

  #shiftFog({ board, tick }: Moment): void {
    const cells = fogOf(board);
    if (String(cells) === this.#fog.cells) return;
    const follows = Math.abs(tick - (this.#moment?.tick ?? Infinity)) > 0 && board.own !== undefined;
    const since = follows && this.#moment ? tick : -Infinity;
    this.#fog = { cells: String(cells), shape: patchOf(cells, 0, 16), before: this.#fog.shape, since };
  }

  #paintGround(pen: Pen, { board, events, tick, pointed, heat }: Moment): void {
    const { left, top, width, height } = this.framing.whole;
    pen.context.drawImage(this.#ground.canvas, left, top, width, height);
    // A picture that stands still, as in a pause, must not keep two fogs.
    const age = (tick - this.#fog.since) / WALK_TICKS;
    const share = Number.isInteger(tick) || age < 0 ? 1 : Math.min(1, age);
    paintFog(pen, this.#fog.before, 1 - share);
    paintFog(pen, this.#fog.shape, share);
    if (heat) this.#heat.paint(pen, heat);
    paintTrails(pen, board);
    paintChoices(pen, board, pointed);
    const captures = recent(events, tick, CHEER_SECONDS);
    for (const { at, owner } of board.match.posts) {
      const capture = captures.findLast(({ event }) => event.kind === "capture" && isSameCell(event.data.at, at));
      const raised = capture ? Math.min(1, Math.max(0, 2.5 * (capture.seconds - WALK_SECONDS))) : 1;
      pen.at(...middleOf(at), () => paintPost(pen, owner, raised));
    }
    for (const side of SIDES)
      pen.at(...middleOf(board.field.bases[side]), () => paintBase(pen, side, !board.match.flags[side].carried));
  }

  #paintChildren(pen: Pen, { board, events, tick, calm }: Moment): void {
    const { own, plays, ready, selected, remembered, rules, match, sides } = board;
    const actors = actorsOf(board, flightsOf(board, events, tick), calm ? Infinity : tick);
    const bearingOf = ({ key, side, id }: Actor): Bearing => {
      if (key === selected?.key) return "selected";
      if (!plays || side !== own?.side) return undefined;
      return ready.some((child) => child.id === id) ? "ready" : "spent";
    };
    for (const piece of remembered)
      if (actors.every(({ key, at }) => key !== piece.key && !isSameCell(at, piece.at)))
        paintActor(pen, { ...piece, carrying: false, opacity: 1 }, "remembered", rules.dry);
    for (const actor of actors.sort((a, b) => a.at[1] - b.at[1])) paintActor(pen, actor, bearingOf(actor), rules.dry);
    for (const side of SIDES)
      if (sides.length === 0 && match.flags[side].carried)
        pen.at(...feetOf(match.flags[side].at), () => paintFlag(pen, side));
  }

  #paintAir(pen: Pen, { board, events, tick }: Moment): void {
    for (const flight of flightsOf(board, events, tick)) paintFlight(pen, flight);
    for (const { event, seconds } of recent(events, tick, CHEER_SECONDS)) {
      if ((event.kind !== "capture" && event.kind !== "flag") || seconds < WALK_SECONDS) continue;
      const share = (seconds - WALK_SECONDS) / (CHEER_SECONDS - WALK_SECONDS);
      const stars = () => {
        for (let star = 0; star < 8; star++)
          pen.star(Math.cos(star * 0.785) * (20 + 30 * share), Math.sin(star * 0.785) * (16 + 26 * share), 7, GOLD);
      };
      pen.faded(2 * (1 - share), () => pen.at(...middleOf(event.data.at), stars));
    }
  }
}
