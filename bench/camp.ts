import { Catalogue } from "../server/games/catalogue.ts";
import { dayCamp } from "../server/games/day-camp/game.ts";
import { WEEK, WEEK_FILE } from "../server/games/day-camp/testing/camp.ts";
import { larger } from "./camp/larger.ts";
import { tickCosts } from "./camp/ticks.ts";
import { bytesPerSecondOf } from "./camp/traffic.ts";
import { MACHINE, median } from "./minds/timing.ts";

const TARGET = { ratio: 15, kilobytesPerSecond: 5 };
const ROUNDS = 3;
/** The small camp's code is still being optimised after one day, which would flatter the ratio. */
const WARM_UP_DAYS = 6;

console.log(`${MACHINE}. Processor time, median of ${ROUNDS} days.`);
const tenfold = larger(WEEK, 10);
for (let day = 0; day < WARM_UP_DAYS; day++) tickCosts(day === 0 ? tenfold : WEEK, 100 + day);
const rounds = Array.from({ length: ROUNDS }, (_, seed) => ({
  small: tickCosts(WEEK, seed),
  large: tickCosts(tenfold, seed),
}));

function compare(what: string, part: "rules" | "scene"): number {
  const cost = (size: "small" | "large") => median(rounds.map((round) => round[size][part]));
  const ratio = cost("large") / cost("small");
  console.log(
    `${what}: ${cost("small").toFixed(3)} ms a tick with 12 children, ${cost("large").toFixed(3)} with 120, or ${ratio.toFixed(1)} times`,
  );
  return ratio;
}
const ratio = compare(`Rules and NPCs (target: at most ${TARGET.ratio} times)`, "rules");
compare("The scene and its changes add", "scene");

const bytesPerSecond = await bytesPerSecondOf((await new Catalogue([dayCamp]).open(WEEK_FILE)).rules, 1);
console.log(
  `Sent to one client: ${(bytesPerSecond / 1e3).toFixed(2)} kB a second (target: under ${TARGET.kilobytesPerSecond})`,
);
if (ratio > TARGET.ratio || bytesPerSecond >= 1e3 * TARGET.kilobytesPerSecond) process.exitCode = 1;
