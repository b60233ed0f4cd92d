// Runs the host's simulation of faults on many seeds: `npm run faults -- --seeds 5000 --from 200 --scenario routine`.
import { InvalidArgumentError, program } from "commander";
import { Catalogue, shippedFiles } from "../server/games/catalogue.ts";
import { GAMES } from "../server/games/registry.ts";
import { runFaults } from "../server/host/testing/faults/run.ts";
import { EFFECTS, FAULTS, type Subject } from "../server/host/testing/faults/world.ts";

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

async function shipped(id: string): Promise<Subject> {
  const files = await shippedFiles(GAMES);
  const file =
    files.get(id) ?? program.error(`There is no scenario "${id}". There are: ${[...files.keys()].join(", ")}.`);
  const catalogue = new Catalogue(GAMES);
  return { catalogue, playable: await catalogue.openShipped(file), rareActions: [] };
}

const { seeds, from, scenario } = program
  .name("npm run faults --")
  .option("--seeds <count>", "how many seeds to run", wholeNumber, 1_000)
  .option("--from <seed>", "the first seed", wholeNumber, 0)
  .option("--scenario <id>", "a shipped scenario, in place of the toy game")
  .parse()
  .opts<{ seeds: number; from: number; scenario?: string }>();

const subject = scenario === undefined ? undefined : await shipped(scenario);
const totals = new Map([...FAULTS, ...EFFECTS].map((kind) => [kind, 0]));
for (let seed = from; seed < from + seeds; seed++) {
  const { trace, violations, counts } = await runFaults(seed, subject).catch((cause) => {
    throw new Error(`Seed ${seed} throws.`, { cause });
  });
  if (violations.length > 0) {
    console.log(trace.join("\n"));
    for (const { check, detail } of violations) console.error(`Seed ${seed} fails "${check}": ${detail}`);
    console.error(
      `To repeat it: npm run faults -- --seeds 1 --from ${seed}${scenario ? ` --scenario ${scenario}` : ""}`,
    );
    process.exitCode = 1;
    break;
  }
  for (const [kind, count] of counts) totals.set(kind, (totals.get(kind) ?? 0) + count);
}
if (!process.exitCode) {
  for (const [kind, count] of totals) console.log(`${String(count).padStart(9)}  ${kind}`);
  console.log(`All ${seeds} seeds from ${from} pass.`);
}
