import { expect, test } from "vitest";
import { distanceBetween } from "../../../shared/entity.ts";
import { draw, randomStream } from "../random.ts";
import { Neighbours, SIGHT_M } from "./neighbours.ts";
import { newWalker } from "./walker.ts";

test.each([5, 60, 200])("among %i, the grid finds exactly those whom comparing all pairs finds", (count) => {
  const random = randomStream(count);
  const walkers = Array.from({ length: count }, (_, id) =>
    newWalker(`${id}`, [(draw(random) - 0.5) * count, draw(random) * 8 - 4]),
  );
  const neighbours = new Neighbours(walkers);
  walkers.forEach((walker, index) => {
    const all = walkers.filter((other) => other !== walker).map(({ at }) => distanceBetween(walker.at, at));
    const found = neighbours.of(index).map(({ distance }) => distance);
    expect(found.sort()).toEqual(all.filter((distance) => distance <= SIGHT_M).sort());
  });
});
