import type { Learner, Person, RosterChange } from "../../shared/protocol/classes.ts";
import { fold } from "../../shared/words.ts";

type Known = Omit<Learner, "token">;
type Likeness = (person: Person & { listed?: boolean }) => string | undefined;

/** The surest first. Only someone who typed their own name may have put its words in another order. */
const LIKENESSES: Likeness[] = [
  ({ email }) => email?.toLowerCase(),
  ({ name, group }) => JSON.stringify([name, group]),
  ({ name, group }) => JSON.stringify([fold(name), fold(group ?? "")]),
  ({ name }) => fold(name),
  ({ name, listed }) => (listed ? undefined : fold(name).split(" ").sort().join(" ")),
];

/**
 * Finds each person in the class, by email or else by name. Two different emails are two people, whatever their names.
 * What a person's row leaves empty is kept, and nobody is taken off.
 */
export function reconcile(learners: Known[], people: Person[]): RosterChange[] {
  const matches = new Map<Person, Known>();
  const free = new Set(learners);
  for (const likeness of LIKENESSES) {
    const alike = new Map<string | undefined, Known[]>();
    for (const learner of free) {
      const key = likeness(learner);
      if (key !== undefined && !alike.get(key)?.push(learner)) alike.set(key, [learner]);
    }
    for (const person of people.filter((each) => !matches.has(each))) {
      const match = alike.get(likeness(person))?.find((learner) => free.has(learner) && mayBeOne(learner, person));
      if (!match) continue;
      matches.set(person, match);
      free.delete(match);
    }
  }
  return people.map((person) => {
    const match = matches.get(person);
    return match ? update(match, person) : { kind: "new", person };
  });
}

function mayBeOne(a: Person, b: Person): boolean {
  return !a.email || !b.email || a.email.toLowerCase() === b.email.toLowerCase();
}

function update({ id, listed, name, email, group, profession }: Known, row: Person): RosterChange {
  const before = { name, email, group, profession };
  const person = {
    name: row.name,
    email: row.email ?? email,
    group: row.group ?? group,
    profession: row.profession ?? profession,
  };
  const same = listed && JSON.stringify(person) === JSON.stringify(before);
  return { kind: same ? "unchanged" : "changed", id, person, before };
}
