import { PGlite } from "@electric-sql/pglite";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { InputError } from "../../input-error.ts";
import { prepareDataFolder } from "../../testing/data-folder.ts";
import { mutatedJson, seeded } from "../../testing/mutations.ts";
import { scratchFolder } from "../../testing/scratch.ts";
import { knownMigrations, migrate, type Sql } from "../migrations.ts";
import { dump } from "./dump.ts";
import { load, migrationsIn } from "./load.ts";

const pglite = await PGlite.create(`${await prepareDataFolder(scratchFolder())}/postgres`);
afterAll(() => pglite.close());
const sql: Sql = { run: (text) => pglite.exec(text), query: (text, values) => pglite.query(text, values) };
await migrate(sql);
const migrations = await knownMigrations();

async function dumped(): Promise<unknown[]> {
  const lines: unknown[] = [];
  for await (const line of dump(sql, {})) lines.push(JSON.parse(line));
  return lines;
}

async function* streamOf(lines: unknown[]) {
  yield* lines;
}

const backupOf = (names: string[]) => [
  { table: "Class", rows: names.map((name, at) => ({ id: `class-${at}`, name, retentionDays: at || null })) },
  {
    table: "Edition",
    rows: [{ hash: "h", game: "toy", rulesVersion: 1, title: "{}", header: "\\x00ff", scenario: "\\x" }],
  },
  { total: names.length + 1 },
];

test("a changed header names migrations of ours, or is refused with a cause", async () => {
  const [header] = await dumped();
  await fc.assert(
    fc.asyncProperty(mutatedJson(header), async (changed) => {
      const named = await migrationsIn(changed).catch((failure) => void expect(failure).toBeInstanceOf(InputError));
      if (named) expect(named).toEqual(migrations.slice(0, Math.max(1, named.length)));
    }),
    seeded(60),
  );
});

test("whatever text is restored is backed up the same", async () => {
  const name = fc.string({ unit: "binary" }).map((text) => `${text.replaceAll("\0", "")}\n"\\u0000\u2028`);
  await fc.assert(
    fc.asyncProperty(fc.array(name, { minLength: 20, maxLength: 20 }), async (names) => {
      await load(sql, migrations, streamOf(backupOf(names)));
      expect((await dumped()).slice(1)).toEqual(backupOf(names));
    }),
    seeded(1),
  );
});

test("a changed backup is restored whole, or not at all", async () => {
  await fc.assert(
    fc.asyncProperty(mutatedJson(backupOf(["A", "B"])), async (changed) => {
      const lines = [changed].flat();
      const restored = await load(sql, migrations, streamOf(lines)).catch(async (failure) => {
        // The command words the database's own refusals, which have an SQLSTATE, and closes the connection.
        if (!(failure instanceof InputError)) expect(failure).toHaveProperty("code", expect.stringMatching(/^2[23]/));
        await sql.run("ROLLBACK");
      });
      const { rows } = await pglite.query(`SELECT 1 FROM "Class" UNION ALL SELECT 1 FROM "Edition"`);
      expect(rows).toHaveLength(restored ? 3 : 0);
    }),
    seeded(6),
  );
});
