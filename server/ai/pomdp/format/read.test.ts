import { describe, expect, test } from "vitest";
import { upTo } from "../model.ts";
import { DOORS, dense, modelIn } from "../testing/models.ts";
import { readPomdp } from "./read.ts";

const PREAMBLE = "discount: 0.9\nvalues: reward\nstates: a b c\nactions: go stay\nobservations: dark light\n";
/** `lines` begin on line 9. */
const fileWith = (lines: string, start = "") => `${PREAMBLE}${start}\nT: * identity\nO: * uniform\n${lines}`;
const THIRD = 1 / 3;

describe("the start", () => {
  test.each([
    ["", [THIRD, THIRD, THIRD]],
    ["start: uniform", [THIRD, THIRD, THIRD]],
    ["start: 0.25 0 .75", [0.25, 0, 0.75]],
    ["start: 0 1 0", [0, 1, 0]],
    ["start: 0.333 0.333 0.333", [THIRD, THIRD, THIRD]],
    ["start: c", [0, 0, 1]],
    ["start: 1", [0, 1, 0]],
    ["start: a c", [0.5, 0, 0.5]],
    ["start include: a 2", [0.5, 0, 0.5]],
    ["start exclude: a", [0, 0.5, 0.5]],
  ])("%j", (start, chances) => {
    expect(dense(modelIn(fileWith("", start)).start, 3)).toEqual(chances.map((one) => expect.closeTo(one, 12)));
  });
});

describe("going from b", () => {
  test.each([
    ["T: go\n1 0 0\n0.5 0 0.5\n0 0 1", [0.5, 0, 0.5]],
    ["T: go uniform", [THIRD, THIRD, THIRD]],
    ["T: go : b 0 0.25 7.5e-1", [0, 0.25, 0.75]],
    ["T: 0 : 1 uniform", [THIRD, THIRD, THIRD]],
    ["T: go : * reset", [0, 0, 1]],
    ["T: go : b : b 0.5 T:*:b:a 0.5 T:stay:b:a 0", [0.5, 0.5, 0]],
    ["T: go : b : * 0.25\nT: go : b : c 0.5", [0.25, 0.25, 0.5]],
    ["T: * : * : * 0.0\nT: * : * : a 1.0", [1, 0, 0]],
    ["T: go : b : a 0.7\nT: go identity", [0, 1, 0]],
    ["T: * : * 1 0 0\nT: stay : b : a 0\nT: stay : b : c 1", [1, 0, 0]],
  ])("%j", (lines, chances) => {
    const row = modelIn(fileWith(lines, "start: c")).transitions[0]?.[1];
    expect(dense(row, 3)).toEqual(chances.map((one) => expect.closeTo(one, 12)));
  });
});

describe("what is seen on going to b", () => {
  test.each([
    ["O: go\n1 0\n0.25 0.75\n0 1", [0.25, 0.75]],
    ["O: * : b 0 1", [0, 1]],
    ["O: go : b 0 1 O: go : b uniform", [0.5, 0.5]],
    ["O: go : * : dark 1 O: go : * : 1 0", [1, 0]],
  ])("%j", (lines, chances) => {
    expect(dense(modelIn(fileWith(lines)).percepts[0]?.[1], 2)).toEqual(chances);
  });
});

describe("the reward for going from b, to a or c alike", () => {
  const from = (lines: string) => fileWith(`T: go : b 0.5 0 0.5\nO: go : c 0.25 0.75\n${lines}`);

  test.each([
    ["", 0],
    ["R: go : b : * : * -3", -3],
    ["R: * : * : c : * +8", 4],
    ["R: * : * : * : light 8", 5],
    ["R: go : b : c 8 16", 7],
    ["R: go : b : * 8 16", 13],
    ["R: go : b\n2 6\n100 100\n8 16", 9],
    ["R: go : b : c : light 80\nR: * : * : * : * 1", 1],
    ["R: * : * : * : * 2\nR: go : b : c : * 0", 1],
    ["R: go : b : * : * 5\nR: go : b : * : * 6\nR: stay : b : * : * 7", 6],
  ])("%j", (lines, reward) => {
    expect(modelIn(from(lines)).rewards[0]?.[1]).toBe(reward);
  });

  test("a cost is a negative reward", () => {
    expect(modelIn(from("R: go : b : * : * 3").replace("reward", "cost")).rewards[0]?.[1]).toBe(-3);
  });
});

test.each([
  ["Windows line ends", DOORS.replaceAll("\n", "\r\n")],
  ["old Mac line ends", DOORS.replaceAll("\n", "\r")],
  ["no spaces around colons", DOORS.replaceAll(/ ?: /g, ":")],
  ["tabs and no-break spaces", DOORS.replaceAll(" : ", "\t:\u00a0")],
  ["comments against words", DOORS.replaceAll("\n", "# T: x\n")],
  ["another order", DOORS.replace("discount: 0.95\n", "").replace("start", "discount : 0.95 start")],
  ["states named like keywords", DOORS.replaceAll(/ left\b/g, " 0").replace("states: 0", "states: R")],
])("a file with %s is the same model", (_, text) => {
  expect(modelIn(text)).toEqual(modelIn(DOORS));
});

test.each([
  [fileWith("T: go : d : a 1"), 'Line 9: "d" is not one of the states.'],
  [fileWith("O: 2 uniform"), 'Line 9: The actions are numbered from 0 to 1, so "2" is none.'],
  [fileWith("\nT: go : b : a 0.5"), 'Line 10: The probabilities of T for action "go" and state "b" sum to 1.5, not 1.'],
  [fileWith("T: go : b 0.5 0.5\nR: * : * : * : * 1"), 'Line 10: Expected probability 3 of a row of 3, but found "R".'],
  [fileWith("T: go : b 0.5 0.5 0\n0"), 'Line 10: "0" is one number more than is needed here.'],
  [fileWith("T: go : b : a -0.1"), "Line 9: A probability must be from 0 to 1, and this is -0.1."],
  [fileWith("O: go : b 0,5 0,5"), "Write decimals with a point"],
  [fileWith("", "start: 0,5 0,5 0"), "Write decimals with a point"],
  [fileWith("O: go identity"), 'Line 9: "identity" needs as many observations as states.'],
  [fileWith("R: go : b : * : *\n\n"), "Line 9: Expected a reward, but found the end of the file."],
  [fileWith("R: go : b : * : * 1e999"), "Line 9: A reward may be at most 1e+12"],
  [fileWith("E: 2"), 'Line 9: Expected "T:", "O:" or "R:", but found "E".'],
  [fileWith("start: a"), 'Line 9: "start" is repeated or out of place.'],
  [fileWith("", "start: 0.5 0.2 0.2"), "Line 6: The probabilities of the start sum to 0.9, not 1."],
  [fileWith("", "start exclude: a b c"), "Line 6: The start leaves no state possible."],
  [`${PREAMBLE}T: * identity`, 'No line gives the probabilities of O for action "go" and state "a".'],
  [DOORS.replace("0.95", "1.5"), "Line 2: The discount must be from 0 to 1."],
  [DOORS.replace("values: reward\n", ""), 'Expected "values:" among the opening lines'],
  [DOORS.replace("left right", "left left"), 'Line 4: Two states are named "left".'],
  [DOORS.replace("left right", "0"), "Line 4: There must be some states"],
  [DOORS.replace("left right", "2.5"), 'Line 4: "2.5" cannot name one of the states.'],
  [DOORS.replace("left right", "1000000000"), "Line 4: There may be at most 20,000 states."],
  [fileWith("").replace("a b c", "20000").replace("go stay", "200"), "Actions times states may be at most 400,000."],
  [fileWith("T: * uniform").replace("a b c", "20000"), "it has over 10,000,000 probabilities above zero in T."],
])("mistake %#: it is refused with its line and cause", (text, cause) => {
  expect(readPomdp(text)).toEqual({ mistake: expect.stringContaining(cause) });
});

test("900 states that each lead to one other stay sparse", () => {
  const ring = upTo(900).map((state) => `T: * : ${state} : ${(state + 1) % 900} 1`);
  const model = modelIn(fileWith(`T: * : * : * 0\n${ring.join("\n")}`).replace("a b c", "900"));
  expect(model.transitions[1]?.[899]).toEqual({ outcomes: [0], chances: [1] });
});
