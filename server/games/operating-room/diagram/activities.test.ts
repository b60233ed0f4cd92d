import { describe, expect, test } from "vitest";
import { course } from "../testing/course.ts";
import { definitions, drawing, processOf, subProcess } from "../testing/drawing.ts";
import { edited } from "../testing/files.ts";
import { readDiagram } from "./read.ts";

const call = (id: string, process: string) => `<callActivity id="${id}" calledElement="${process}" />`;

describe("a sub-process", () => {
  test("ends when its last token has", async () => {
    const xml = drawing("start > sub > c", subProcess("sub", "start1 > and > a > end1, and > b"));
    expect(await course(xml, "a", "b", "c")).toEqual(["a,b", "b", "c", "finished"]);
  });

  test("runs once for each token, one run at a time", async () => {
    const xml = drawing("and > sub > c, and > xor > sub", subProcess("sub", "a > b"));
    expect(await course(xml, "a", "b", "a", "b", "c", "c")).toEqual(["a", "b", "a,c", "b,c", "c", "c", "finished"]);
  });
});

describe("a call activity", () => {
  test("runs its process, which does not start by itself, and returns to the caller", async () => {
    const caller = processOf("first > a > second > c", call("first", "wash") + call("second", "vendor:wash"));
    const xml = definitions(processOf("start > soap", "", "wash") + caller);
    expect(await course(xml, "soap", "a", "soap", "c")).toEqual(["soap", "a", "soap", "c", "finished"]);
  });

  test("that calls its own process is a task, with a warning", async () => {
    const xml = drawing("a > again", call("again", "process"));
    expect(await course(xml, "a", "again")).toEqual(["a", "again", "finished"]);
    expect((await readDiagram(xml)).problems).toMatchObject([{ severity: "warning", element: "again" }]);
  });
});

describe("a marker", () => {
  const marked = (marker: string) => drawing("a > b", `<task id="a">${marker}</task>`);
  const ASKED = "a.again,a.done";

  test.each(["<standardLoopCharacteristics />", "<multiInstanceLoopCharacteristics />"])(
    "%s asks after each pass",
    async (marker) => {
      expect(await course(marked(marker), "a", "a.again", "a", "a.done")).toEqual(["a", ASKED, "a", ASKED, "b"]);
    },
  );

  test("that tests first may make no pass, and stops at its maximum", async () => {
    const xml = marked(`<standardLoopCharacteristics testBefore="true" loopMaximum="2" />`);
    expect(await course(xml, "a.done")).toEqual([ASKED, "b"]);
    expect(await course(xml, "a.again", "a", "a.again", "a")).toEqual([ASKED, "a", ASKED, "a", "b"]);
  });

  test("with a cardinality runs a sub-process that many times", async () => {
    const twice =
      "<multiInstanceLoopCharacteristics><loopCardinality>2</loopCardinality></multiInstanceLoopCharacteristics>";
    const xml = drawing("sub > c", subProcess("sub", "a > b", twice));
    expect(await course(xml, "a", "b", "a", "b")).toEqual(["a", "b", "a", "b", "c"]);
  });
});

describe("an inclusive gateway", () => {
  const xml = drawing("start > incl1 > a > incl2 > d, incl1 > b > b2 > incl2, incl1 > c > incl2");

  test("takes the flows that are picked, and its join waits for those alone", async () => {
    expect(await course(xml, "incl1-a", "incl1-b", "incl1.done", "a", "b", "b2", "d")).toEqual([
      "incl1-a,incl1-b,incl1-c",
      "incl1-b,incl1-c,incl1.done",
      "incl1-c,incl1.done",
      "a,b",
      "b",
      "b2",
      "d",
      "finished",
    ]);
  });

  test("takes its default flow only alone", async () => {
    const withDefault = edited(xml, [`id="incl1"`, `id="incl1" default="incl1-c"`]);
    expect((await course(withDefault, "incl1-c")).at(-1)).toBe("c");
    expect((await course(withDefault, "incl1-a", "incl1-b")).slice(1)).toEqual(["incl1-b,incl1.done", "a,b"]);
  });

  test("stops waiting for a token that goes another way", async () => {
    const leaky = drawing("and > a > incl > d, and > xor > incl, xor > end");
    expect(await course(leaky, "a", "xor-end")).toEqual(["a,xor-end,xor-incl", "xor-end,xor-incl", "d"]);
  });

  test("does not wait for a token that could also come to a full input", async () => {
    const either = drawing("and > a > xor1 > incl > d, and > xor2 > xor1, xor2 > incl");
    expect((await course(either, "a")).at(-1)).toBe("d,xor2-incl,xor2-xor1");
  });
});
