import { expect, test } from "vitest";
import type { Person } from "../../shared/protocol/classes.ts";
import { reconcile } from "./reconcile.ts";

const person = (name: string, more: Partial<Person> = {}) => ({
  name,
  email: null,
  group: null,
  profession: null,
  ...more,
});
const learner = (id: string, name: string, more: Partial<Person> = {}, listed = true) => ({
  id,
  listed,
  ...person(name, more),
});
const outcome = (...given: Parameters<typeof reconcile>) =>
  reconcile(...given).map((change) => (change.kind === "new" ? "new" : `${change.kind} ${change.id}`));

test("an email finds someone whose name has changed, before a namesake can take their place", () => {
  const known = [learner("1", "Ana Roux", { email: "Ana@example.org" })];
  const people = [person("Ana Roux"), person("Ana Blanc", { email: "ana@example.org" })];
  expect(outcome(known, people)).toEqual(["new", "changed 1"]);
});

test("a name finds someone whatever its case and accents, and what the row leaves empty is kept", () => {
  const known = [learner("1", "Lea ROUX", { email: "lea@example.org", profession: "Nurse" })];
  expect(reconcile(known, [person("Léa Roux", { group: "B" })])).toMatchObject([
    { id: "1", person: { name: "Léa Roux", email: "lea@example.org", group: "B", profession: "Nurse" } },
  ]);
});

test("one name with two emails is two people", () => {
  const known = [learner("1", "Ana Roux", { email: "ana@example.org" })];
  expect(outcome(known, [person("Ana Roux", { email: "roux@example.org" })])).toEqual(["new"]);
});

test("namesakes without an email are told apart by their groups", () => {
  const known = [learner("1", "Ana Roux", { group: "A" }), learner("2", "Ana Roux", { group: "B" })];
  const people = [person("Ana Roux", { group: "B" }), person("Ana Roux", { group: "A" })];
  expect(outcome(known, people)).toEqual(["unchanged 2", "unchanged 1"]);
});

test("someone who typed their name is adopted, even with its words in another order", () => {
  const known = [learner("1", "roux ana", {}, false), learner("2", "Bo Li", {}, false), learner("3", "Thomas Martin")];
  const people = [person("Ana Roux"), person("Bo Li"), person("Martin Thomas")];
  expect(outcome(known, people)).toEqual(["changed 1", "changed 2", "new"]);
});
