import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { FORMAT } from "../../shared/recording/format.ts";
import { shippedPath } from "../installation.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { expectOneLineCause, jsonOf, understudy } from "./testing/command.ts";

const scratch = scratchFolder();
const CONTENT = shippedPath("server/games/operating-room/content/neuro-preparation");

test("a diagram gives its roles and tasks", async () => {
  const found = await jsonOf<{ roles: string[]; tasks: string[] }>("check", `${CONTENT}.bpmn`);
  expect(found).toMatchObject({ kind: "diagram", problems: [] });
  expect(found.roles).toHaveLength(4);
  expect(found.tasks.length).toBeGreaterThanOrEqual(27);
});

test("a sound scenario is said to be usable", async () => {
  expect(await understudy(["check", `${CONTENT}.yaml`])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("this scenario can be used."),
    stderr: "",
  });
});

test("a roster gives its people", async () => {
  const file = join(scratch, "roster.csv");
  await writeFile(file, "Nom;Prénom;Classe;Sexe\nROUX;Ana;A;F\n");
  const people = [{ name: "Ana Roux", email: null, group: "A" }];
  expect(await jsonOf("check", file)).toEqual({ kind: "roster", problems: [], people });
});

test.each<[string, string | Buffer | undefined, string]>([
  ["missing.bpmn", undefined, "There is no such file."],
  ["empty.yaml", "", "The file is empty."],
  ["photo.png", "picture", "This kind of file is not known."],
  ["text.understudy", "words", "damaged, or is not a recording"],
  ["lines.understudy", gzipSync("two\nlines"), "damaged, or is not a recording"],
  ["other.understudy", gzipSync("{}"), "not an Understudy recording"],
  ["later.understudy", gzipSync(JSON.stringify({ format: FORMAT, version: 999 })), "a later release"],
])("%s gives the file and the cause", async (name, content, cause) => {
  const file = join(scratch, name);
  if (content !== undefined) await writeFile(file, content);
  expectOneLineCause(await understudy(["check", file]), file, cause);
});

test.each([
  ["cut.bpmn", "<definitions"],
  ["broken.yaml", "id: [\n"],
])("with --json, %s gives its problems as one value and exits 1", async (name, content) => {
  const file = join(scratch, name);
  await writeFile(file, content);
  const { code, stdout, stderr } = await understudy(["check", file, "--json"]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).problems).toContainEqual({ severity: "error", message: expect.any(String) });
  expect(stderr).toContain(`${file}: error: `);
  expect(stderr).not.toMatch(/^\s+at /m);
});
