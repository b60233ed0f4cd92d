import type { Point } from "../../../../shared/entity.ts";
import { distanceBetween } from "../../../../shared/entity.ts";
import { FIXTURES, type Kind } from "../../../../shared/games/home-energy/plan.ts";
import { moved } from "../../../ai/plane.ts";
import { type DraftRoom, type DraftWall, isInWall, isPassage, type Placed } from "./draft.ts";
import { centreOf, frontOf, gapTo, least } from "./geometry.ts";
import { Ground, isObstacle } from "./ground.ts";

const STAND_OFF_M = 0.35;
/** How far one may stand from a thing that one uses, and from a doorway that one is to pass. */
const [REACH_M, THRESHOLD_M] = [1, 0.45];

/** Somewhere that people must be able to get to. */
type Need = { room: string; ideal: Point; near?: Placed; cell?: number };

export const isFixture = ({ kind }: { kind: Kind }): boolean => (FIXTURES as readonly Kind[]).includes(kind);

/** One level as it is furnished. It takes nothing that would cut off a room, a doorway or a fixture. */
export class Storey {
  readonly pieces: Placed[];
  readonly #ground: Ground;
  #needs: Need[];
  #reached: (cell: number) => boolean;

  constructor(
    readonly rooms: readonly DraftRoom[],
    readonly walls: readonly DraftWall[],
    openings: readonly Placed[],
  ) {
    this.pieces = [...openings];
    this.#ground = new Ground(rooms, walls, openings);
    this.#reached = this.#flood();
    const needs: Need[] = [
      ...rooms.map(({ id, outline }) => ({ room: id, ideal: centreOf(outline) })),
      ...openings.filter(({ kind }) => kind !== "window").flatMap(needsOf),
    ];
    this.#needs = needs.flatMap((need) => this.#met([need], this.#reached) ?? []);
  }

  reaches(room: string): boolean {
    return this.#ground.cellsOf(room).some(this.#reached);
  }

  /** Whether it was taken. */
  put(piece: Placed): boolean {
    this.#ground.add(piece);
    const reached = isObstacle(piece) ? this.#flood() : this.#reached;
    const own = isFixture(piece) || piece.kind === "stairs" ? needsOf(piece) : [];
    const needs = this.#met([...own, ...this.#needs], reached);
    if (!needs) {
      this.#ground.remove(piece);
      return false;
    }
    [this.#needs, this.#reached] = [needs, reached];
    this.pieces.push(piece);
    return true;
  }

  takeOut(piece: Placed): void {
    this.pieces.splice(this.pieces.indexOf(piece), 1);
    this.#ground.remove(piece);
    this.#needs = this.#needs.filter(({ near }) => near !== piece);
    this.#reached = this.#flood();
  }

  standOf(piece: Placed): Point {
    const [need] = needsOf(piece) as [Need];
    const cell = this.#cellFor(need, this.#reached);
    return cell === undefined ? this.spotNear(need.ideal, piece.room) : this.#ground.pointOf(cell);
  }

  spotNear(ideal: Point, room: string): Point {
    const cell = this.#cellFor({ room, ideal }, this.#reached);
    return cell === undefined ? ideal : this.#ground.pointOf(cell);
  }

  #flood(): (cell: number) => boolean {
    const { of, largest } = this.#ground.islands();
    return (cell) => of[cell] === largest;
  }

  #met(needs: Need[], reached: (cell: number) => boolean): Need[] | undefined {
    const met: Need[] = [];
    for (const need of needs) {
      const cell = need.cell !== undefined && reached(need.cell) ? need.cell : this.#cellFor(need, reached);
      if (cell === undefined) return undefined;
      met.push({ ...need, cell });
    }
    return met;
  }

  #cellFor({ room, ideal, near }: Need, reached: (cell: number) => boolean): number | undefined {
    const reach_m = near && isInWall(near) ? THRESHOLD_M : REACH_M;
    return least(this.#ground.cellsOf(room), (cell) => {
      if (!reached(cell)) return Infinity;
      const point = this.#ground.pointOf(cell);
      return near && gapTo(near, point) > reach_m ? Infinity : distanceBetween(point, ideal);
    });
  }
}

function needsOf(piece: Placed): Need[] {
  const off = (side: number) => moved(piece.at, frontOf(piece.facing), side * (piece.size_m[2] / 2 + STAND_OFF_M));
  const front = { room: piece.room, ideal: off(1), near: piece };
  return isPassage(piece) && piece.beyond ? [front, { room: piece.beyond, ideal: off(-1), near: piece }] : [front];
}
