import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import type { Hunt } from "../../../ai/hunt/hunt.ts";
import { type Ground, MOST_CELLS } from "../../../ai/hunt/maze.ts";
import { Seeker } from "../../../ai/hunt/seeker.ts";
import { Recent } from "../../../ai/recent.ts";
import type { Setting } from "../state.ts";

/** A child gets no further than the nearest few hideouts. With fewer than the least, there is nothing to search. */
const BUSHES = { least: 3, most: 8 };
/** A child who sits still behind one of a few bushes leaves little to solve. */
const EFFORT = { backups: 150, depth: 3 };

/** The bushes are its first cells, and the others are corners of the paths between them. */
export type SearchGround = { hunt: Hunt & { maze: Ground<Point> }; mind: Seeker };

const seekers = new Recent<Seeker>(16);

/** The hideouts that a child who was last seen at a point may be in. It is empty where no search can be made. */
export function bushesNear(setting: Setting, point: Point): Point[] {
  const { hideouts } = setting.script;
  const nearest = hideouts.toSorted((a, b) => distanceBetween(a, point) - distanceBetween(b, point));
  for (let count = Math.min(BUSHES.most, nearest.length); count >= BUSHES.least; count--) {
    const bushes = hideouts.filter((hideout) => nearest.indexOf(hideout) < count);
    if (mapOf(setting, bushes).cells.length <= MOST_CELLS) return bushes;
  }
  return [];
}

const known = new WeakMap<readonly Point[], SearchGround>();

export function groundOf(setting: Setting, bushes: readonly Point[]): SearchGround {
  const ground = known.get(bushes) ?? survey(mapOf(setting, bushes), [...bushes.keys()]);
  known.set(bushes, ground);
  return ground;
}

function survey(maze: Ground<Point>, lairs: number[]): SearchGround {
  const hunt = { maze, lairs, habits: { restlessness: 0, isWary: false } };
  return { hunt, mind: seekers.get(JSON.stringify(hunt), () => new Seeker(hunt, EFFORT)) };
}

/** A step goes from one corner to the next. Nobody sees behind a bush without going there. */
function mapOf({ paths }: Setting, bushes: readonly Point[]): Ground<Point> {
  const cells = [...bushes];
  const links = bushes.map(() => new Set<number>());
  const corners = new Map<string, number>();
  const cellOf = (corner: Point) => {
    if (!corners.has(String(corner))) {
      corners.set(String(corner), cells.push(corner) - 1);
      links.push(new Set());
    }
    return corners.get(String(corner)) as number;
  };
  for (const [from, one] of bushes.entries()) {
    for (const [to, other] of [...bushes.entries()].slice(0, from)) {
      [from, ...paths.route(one, other).map(cellOf), to].reduce((before, cell) => {
        links[before]?.add(cell);
        links[cell]?.add(before);
        return cell;
      });
    }
  }
  const moves = 1 + Math.max(...links.map(({ size }) => size));
  const steps = links.map((ways, cell) => Array.from({ length: moves }, (_, move) => [cell, ...ways][move] ?? cell));
  return { cells, steps, sight: cells.map((_, cell) => [cell]) };
}
