import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { Work } from "../../../shared/protocol/studio.ts";
import { scratchFolder } from "../../testing/scratch.ts";
import { toyCatalogue } from "../../testing/toy.ts";
import { TOY_WORK, toyWork } from "../../testing/toy-studio.ts";
import { Catalogue } from "../catalogue.ts";
import type { Game } from "../contract.ts";
import { workFile } from "./file.ts";
import { workOfShipped, workOfUpload } from "./starting.ts";

const folder = scratchFolder();
const content = join(folder, "content");
mkdirSync(join(content, "common"), { recursive: true });
writeFileSync(join(content, "common/base.yaml"), "answer: inherited\nsheet: sheet.txt\n");
writeFileSync(join(content, "common/sheet.txt"), "The shipped sheet");
writeFileSync(join(content, "first.yaml"), "extends: common/base\nid: first\nrank: 1\ntitle: First\n");
const outside = join(folder, "outside.yaml");
writeFileSync(outside, "answer: not-for-authors\n");

const games = [{ ...(toyCatalogue().game("toy") as Game), content }];
const upload = (name: string, file: string | Buffer) => workOfUpload(name, Buffer.from(file), games);
const refusal = (words: string) => [{ severity: "error", message: expect.stringContaining(words) }];
const FIRST = {
  ...toyWork({ answer: "inherited", sheet: "sheet.txt", id: "first", rank: 1, title: "First" }),
  files: { "sheet.txt": "The shipped sheet" },
};

test("a shipped scenario comes with what it extends and the files that those name", async () => {
  expect(await workOfShipped("first", games)).toEqual(FIRST);
  expect(await workOfShipped("../outside", games)).toBeUndefined();
});

describe("an uploaded script", () => {
  test("may extend a shipped one", async () => {
    expect(await upload("Mine.YML", "extends: first\ntitle: Mine")).toEqual({
      ...FIRST,
      script: { ...Object(FIRST.script), title: "Mine" },
    });
  });

  test.each([outside, outside.replace(".yaml", ""), "../outside", "common/../../outside"])(
    "may not extend %s",
    async (parent) => {
      expect(await upload("a.yaml", `title: A\nextends: ${parent}`)).toEqual(refusal("Line 2: extends: an upload can"));
    },
  );

  test("brings no file that it names itself", async () => {
    expect(((await upload("a.yaml", `extends: first\nsheet: ${outside}`)) as Work).files).toEqual({});
  });

  test.each([
    ["title: A\nanswer: [b", "Line 2"],
    ["- a list", "this is not a script"],
    ["game: chess", "there is no such game"],
    ["loop: &loop [*loop, *loop]", "alias"],
  ])("%j is refused with its cause", async (script, cause) => {
    expect(await upload("a.yaml", script)).toEqual(refusal(cause));
  });
});

test("another kind of file goes to the game that imports it", async () => {
  expect(await upload("Mine.toy", "42")).toEqual(toyWork({ title: "Mine.toy", answer: "42" }));
  expect(await upload("Mine.toy", "")).toEqual(refusal("empty"));
  expect(await upload("Mine.docx", "42")).toEqual(refusal(".scenario, .yaml, .yml, .toy"));
});

describe("an export", () => {
  const work = toyWork({ title: "Réveil", answer: "42" });
  const text = workFile(work).toString();

  test.each([
    ["as it is", Buffer.from(text)],
    ["with a byte-order mark and CRLF", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
    ["as UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ])("opens %s", async (_, bytes) => expect(await upload("a.scenario", bytes)).toEqual(work));

  test.each([
    ["not UTF-8", Buffer.from(text, "latin1")],
    ["damaged", text.slice(0, -10)],
    ["not exported by the studio", "null"],
    ["a later release", text.replace('"version": 1', '"version": 2')],
    ["no such game", text.replace('"toy"', '"chess"')],
  ])("is refused as %s", async (cause, file) => expect(await upload("a.scenario", file)).toEqual(refusal(cause)));

  test("is a scenario for the commands, with an id from its file's name", async () => {
    const file = join(folder, "Réveil difficile.scenario");
    writeFileSync(file, workFile(FIRST));
    const { briefing } = (await new Catalogue(games).open(file)).rules;
    expect(briefing).toMatchObject({ id: "reveil-difficile", title: { en: "First" } });
    writeFileSync(file, workFile({ ...TOY_WORK, script: { title: "A" } }));
    await expect(new Catalogue(games).open(file)).rejects.toThrow("answer: missing");
  });
});
