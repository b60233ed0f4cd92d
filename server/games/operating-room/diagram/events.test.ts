import { describe, expect, test } from "vitest";
import { course, netOf } from "../testing/course.ts";
import { boundary, collaboration, definitions, drawing, event, processOf, subProcess } from "../testing/drawing.ts";
import { edited } from "../testing/files.ts";

describe("messages", () => {
  test("start a pool, and hold up a task until they come", async () => {
    const xml = collaboration("a > start2, c > b", ["start1 > a > b"], ["start2 > c"]);
    expect(await course(xml, "a", "c", "b")).toEqual(["a", "c", "b", "finished"]);
  });

  test("are kept until the receiver is ready", async () => {
    const xml = collaboration("a > word", ["a"], ["b > word > c", event("catch", "word", "message")]);
    expect(await course(xml, "a", "b")).toEqual(["a,b", "b", "c"]);
  });

  test("go out before the answer is awaited, when a task asks", async () => {
    const xml = collaboration("ask > answer, answer > ask", ["start1 > ask > c"], ["answer"]);
    expect(await course(xml, "ask", "answer", "c")).toEqual(["ask", "answer", "c", "finished"]);
  });

  test("from a collapsed pool are received by a player, who is told from whom", async () => {
    const xml = collaboration("a > outside, outside > result", ["a > result > b", event("catch", "result", "message")]);
    expect(await course(xml, "a", "result")).toEqual(["a", "result", "b"]);
    expect((await netOf(xml)).steps.find(({ id }) => id === "result")?.words).toEqual({
      en: "Receive a message from Lab: result",
      fr: "Recevoir un message de « Lab » : result",
    });
  });

  test("strike a boundary event by themselves", async () => {
    const xml = collaboration("a > recall", ["a"], ["b > c, recall > d", boundary("recall", "message", "b")]);
    expect(await course(xml, "a")).toEqual(["a,b", "d"]);
  });
});

describe("an event-based gateway", () => {
  const events = event("catch", "word", "message") + event("catch", "late", "timer");

  test("lets a player say what comes first from outside", async () => {
    const xml = drawing("race > word > a, race > late > b", events);
    expect(await course(xml, "race-late", "b")).toEqual(["race-late,race-word", "b", "finished"]);
  });

  test("is won by a message of the diagram's own, unless the timer is first", async () => {
    const xml = collaboration("tell > word", ["tell"], ["race > word > a, race > late > b", events]);
    expect(await course(xml, "tell")).toEqual(["race-late?,tell", "a"]);
    expect(await course(xml, "race-late", "tell", "b")).toEqual(["race-late?,tell", "b,tell", "b", "finished"]);
  });

  test("after another is part of the same race", async () => {
    expect(await course(drawing("race1 > word, race1 > race2 > late", events))).toEqual(["race1-word,race2-late"]);
  });
});

describe("a boundary event", () => {
  test("that interrupts takes every token of a sub-process", async () => {
    const xml = drawing("sub > c, late > d", subProcess("sub", "a, b") + boundary("late", "timer", "sub"));
    expect(await course(xml, "late", "d")).toEqual(["a,b,late?", "d", "finished"]);
  });

  test("that does not can happen again and again, while its activity lasts", async () => {
    const xml = drawing("a, nag > b", boundary("nag", "timer", "a", false));
    expect(await course(xml, "nag", "nag", "a", "b", "b")).toEqual([
      "a,nag?",
      "a,b,nag?",
      "a,b,nag?",
      "b",
      "b",
      "finished",
    ]);
  });
});

describe("what is thrown", () => {
  test("a link carries the token to the catch of its name", async () => {
    const link = (tag: "throw" | "catch", id: string, name: string) => event(tag, id, "link", "", `name="${name}"`);
    const links = link("catch", "other", "B") + link("throw", "out", "A") + link("catch", "in", "A");
    expect(await course(drawing("a > out, in > b, other > c", links), "a", "b")).toEqual(["a", "b", "finished"]);
  });

  test("a signal starts every pool that listens for it, and is lost on those not yet waiting", async () => {
    const bell = (tag: "throw" | "start" | "catch", id: string) => event(tag, id, "signal", "", `signalRef="bell"`);
    const xml = definitions(
      `<signal id="bell" />${processOf("a > ring", bell("throw", "ring"), "one")}
      ${processOf("woken > b", bell("start", "woken"), "two")}${processOf("c > hear > d", bell("catch", "hear"), "three")}`,
    );
    expect(await course(xml, "c", "a")).toEqual(["a,c", "a,hear?", "b,d"]);
    expect(await course(xml, "a", "c")).toEqual(["a,c", "b,c", "b,hear?"]);
  });

  test("a terminate event ends its own level alone", async () => {
    const inner = subProcess("sub", "a > stop, b", event("end", "stop", "terminate"));
    expect(await course(drawing("sub > c, d", inner), "a")).toEqual(["a,b,d", "c,d"]);
  });

  test("an error rises to the boundary with its code, and withdraws all on the way", async () => {
    const inner = subProcess("inner", "a > fail", event("end", "fail", "error", "", `errorRef="late"`));
    const on = (id: string, host: string, code: string) =>
      event("boundary", id, "error", `attachedToRef="${host}"`, `errorRef="${code}"`);
    const outer = subProcess("outer", "inner, b, wrong > c", inner + on("wrong", "inner", "lost"));
    const process = processOf("outer > d, right > e", outer + on("right", "outer", "late"));
    const xml = definitions(`<error id="late" /><error id="lost" />${process}`);
    expect(await course(xml, "a", "e")).toEqual(["a,b,wrong?", "e", "finished"]);
  });

  test("uncaught, an error ends its own scope and an escalation does nothing", async () => {
    const xml = drawing("sub > c, d", subProcess("sub", "a > fail, b", event("end", "fail", "error")));
    expect((await course(xml, "a")).at(-1)).toBe("c,d");
    expect((await course(edited(xml, ["errorEvent", "escalationEvent"]), "a")).at(-1)).toBe("b,d");
  });

  test.each([
    [true, "d"],
    [false, "b,d"],
  ])("an escalation that interrupts (%s) leaves %s", async (interrupts, left) => {
    const inner = subProcess("sub", "a > up > b", event("throw", "up", "escalation"));
    const xml = drawing("sub > c, told > d", inner + boundary("told", "escalation", "sub", interrupts));
    expect(await course(xml, "a")).toEqual(["a", left]);
  });
});

describe("an event sub-process", () => {
  const handler = (type: string, interrupts: boolean) =>
    subProcess(
      "handler",
      "alarm > h",
      event("start", "alarm", type, `isInterrupting="${interrupts}"`),
      `triggeredByEvent="true"`,
    );

  test("runs alongside its process, which waits for it", async () => {
    const xml = drawing("a", handler("message", false));
    expect(await course(xml, "alarm", "a", "h")).toEqual(["a,alarm?", "a,h", "h", "finished"]);
  });

  test("that interrupts takes the place of its process", async () => {
    expect(await course(drawing("a > b", handler("timer", true)), "alarm", "h")).toEqual(["a,alarm?", "h", "finished"]);
  });

  test("catches an error of its process", async () => {
    const xml = drawing("a > fail, b", event("end", "fail", "error") + handler("error", true));
    expect(await course(xml, "a", "h")).toEqual(["a,b", "h", "finished"]);
  });
});

describe("compensation", () => {
  const undoable = (
    task: string,
  ) => `${boundary(`${task}-done`, "compensate", task)}<task id="un${task}" isForCompensation="true" />
    <association id="${task}-tie" sourceRef="${task}-done" targetRef="un${task}" />`;
  const work = "start > a > xor > b > undo, xor > undo";
  const handlers = undoable("a") + undoable("b");

  test("undoes what was completed, the latest first, and then goes on", async () => {
    const xml = drawing(`${work} > c`, handlers + event("throw", "undo", "compensate"));
    expect((await course(xml, "a", "xor-b", "b", "unb", "una")).slice(3)).toEqual(["unb", "una", "c"]);
    expect((await course(xml, "a", "xor-undo", "una")).slice(2)).toEqual(["una", "c"]);
  });

  test("may name one activity", async () => {
    const xml = drawing(`${work} > c`, handlers + event("throw", "undo", "compensate", "", `activityRef="a"`));
    expect((await course(xml, "a", "xor-b", "b", "una")).slice(3)).toEqual(["una", "c"]);
  });

  test("comes before a cancelled transaction is left", async () => {
    const deal = subProcess("deal", `${work}, slow`, handlers + event("end", "undo", "cancel"));
    const xml = drawing(
      "deal > c, off > d",
      deal.replaceAll("subProcess", "transaction") + boundary("off", "cancel", "deal"),
    );
    expect((await course(xml, "a", "xor-undo", "una")).slice(2)).toEqual(["una", "d"]);
  });
});
