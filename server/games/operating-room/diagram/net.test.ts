import { expect, test } from "vitest";
import { course, netOf } from "../testing/course.ts";
import { definitions, drawing, processOf } from "../testing/drawing.ts";
import { edited } from "../testing/files.ts";
import { stepsLeft } from "./exploration.ts";

test("tasks in a chain come one after another", async () => {
  expect(await course(drawing("start > a > b > end"), "a", "b")).toEqual(["a", "b", "finished"]);
});

test("parallel branches go in any order, and their join waits for both", async () => {
  const xml = drawing("start > and1 > a > and2 > c > end, and1 > b > and2");
  expect(await course(xml, "b", "a", "c")).toEqual(["a,b", "a", "c", "finished"]);
});

test("a join waits for each of its inputs, however many tokens come down one", async () => {
  const xml = drawing("start > and1 > a > xor1 > and2 > e, and1 > b > xor1, and1 > c > xor2 > and2, and1 > d > xor2");
  expect(await course(xml, "a", "b", "c", "e", "d", "e")).toEqual([
    "a,b,c,d",
    "b,c,d",
    "c,d",
    "d,e",
    "d",
    "e",
    "finished",
  ]);
});

test("a choice takes one way only, and a join behind it does not wait for the other", async () => {
  const xml = drawing("start > and1 > xor1 > a > xor2 > and2 > d, xor1 > b > xor2, and1 > c > and2");
  expect(await course(xml, "c", "xor1-b", "b")).toEqual(["c,xor1-a,xor1-b", "xor1-a,xor1-b", "b", "d"]);
});

test("a short branch that ends first leaves the other running", async () => {
  const xml = drawing("start > and > a > end, and > b > c > end");
  expect(await course(xml, "a", "b", "c")).toEqual(["a,b", "b", "c", "finished"]);
});

test("flows out of a task run in parallel, and a task runs once for each token that arrives", async () => {
  const xml = drawing("start > a > b > d, a > c > d");
  expect(await course(xml, "a", "b", "c", "d", "d")).toEqual(["a", "b,c", "c,d", "d", "d", "finished"]);
});

test("conditional flows out of a task are a choice, and its plain flows are always taken", async () => {
  const xml = edited(drawing("start > a > b, a > c, a > d", `<task id="a" default="a-b" />`), [
    `targetRef="c" />`,
    `targetRef="c"><conditionExpression>late</conditionExpression></sequenceFlow>`,
  ]);
  expect(await course(xml, "a", "a-c")).toEqual(["a", "a-b,a-c,d", "c,d"]);
});

test("a loop can be taken again and again", async () => {
  const xml = drawing("start > a > xor > end, xor > a");
  expect((await course(xml, "a", "xor-a", "a", "xor-a", "a", "xor-end")).slice(-3)).toEqual([
    "a",
    "xor-a,xor-end",
    "finished",
  ]);
});

test("with no start or end event, it starts where nothing leads in and ends when no token is left", async () => {
  expect(await course(drawing("a > b, c"), "a", "b", "c")).toEqual(["a,c", "b,c", "c", "finished"]);
});

test("two start events are alternatives, but two processes both run", async () => {
  expect(await course(drawing("start1 > a, start2 > b"), "start2", "b")).toEqual(["start1,start2", "b", "finished"]);
  const two = definitions(processOf("start1 > a", "", "one") + processOf("start2 > b", "", "two"));
  expect(await course(two, "b", "a")).toEqual(["a,b", "a", "finished"]);
});

test("a decision is named by its question and its answer, or else by where it leads", async () => {
  const xml = edited(drawing("start > xor > a, xor > b", `<exclusiveGateway id="xor" name="Clean?" />`), [
    `id="xor-a"`,
    `id="xor-a" name="Yes"`,
  ]);
  const net = await netOf(xml);
  expect(net.enabled(net.start).map(({ name }) => name)).toEqual(["Clean? Yes", "Clean? → b"]);
});

test("the steps left are those of the shortest way", async () => {
  const net = await netOf(drawing("start > xor > a > b > end, xor > c > end"));
  expect(stepsLeft(net, net.start).map(({ id }) => id)).toEqual(["xor-c", "c"]);
});
