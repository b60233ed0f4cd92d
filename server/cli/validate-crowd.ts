import { standardReport } from "../ai/crowd/standard/report.ts";

type Report = ReturnType<typeof standardReport>;

const DECIMALS = 2;

export function validateCrowd({ seed, json }: { seed: number; json?: boolean }): void {
  const text = JSON.stringify(standardReport(seed), (_, value) =>
    typeof value === "number" ? Number(value.toFixed(DECIMALS)) : value,
  );
  console.log(json ? text : inWords(JSON.parse(text)).join("\n"));
}

const inWords = ({ speedByDensity, bottleneckFlow, twoWay, rimea, groups, crossings, ...counts }: Report) => [
  "Speed in a periodic corridor 3 m wide",
  ...speedByDensity.map((at) => `  ${at.density} per m²: ${at.speed} m/s (Weidmann: ${at.weidmann})`),
  `  ${twoWay.density} per m², half going each way: ${twoWay.speed} m/s`,
  "A door of 1 m",
  `  One way: ${bottleneckFlow} people per metre and second (expected: 1.3 to 2.1)`,
  `  Twenty people each way: ${twoWay.door_s} s`,
  "After RiMEA",
  `  40 m of corridor: ${rimea.corridor_s} s (expected: 26 to 34)`,
  `  Twenty people round a corner: ${rimea.corner_s} s`,
  `  A hall empties in ${rimea.fourExits_s} s by four exits and ${rimea.twoExits_s} s by two (expected: about double)`,
  "The widest split in a group, along a busy street",
  ...groups.map((group) => `  Of ${group.size}: ${group.meanSpread_m} m on average, ${group.widestSpread_m} m at most`),
  "The gap in traffic that 85% of adults take (expected: 5.3 to 9.4 s)",
  ...crossings.map(({ width_m, gap85_s }) => `  Across ${width_m} m: ${gap85_s} s`),
  `Steps through a wall: ${counts.throughWalls}. People who never arrived: ${counts.stuck}.`,
];
