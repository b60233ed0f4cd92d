import { conformance } from "../../../testing/conformance.ts";
import { dayCamp } from "../game.ts";
import { EXERCISE_FILE } from "../testing/walk.ts";

conformance({
  game: dayCamp,
  file: EXERCISE_FILE,
  ownerOf: ({ kind }) => (kind === "advice" ? "director" : undefined),
  ticks: 450,
  stride: 7,
  mostOptions: 4,
});
