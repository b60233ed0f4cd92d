import { z } from "zod";
import type { Localised } from "../text.ts";
import { LONGEST_LEARNER_NAME } from "./lessons.ts";
import { oneLine } from "./messages.ts";

export const LONGEST_CLASS_NAME = 80;
export const LONGEST_LABEL = 200;
/** RFC 5321 allows a path of 256 characters, of which two are its angle brackets. */
export const LONGEST_EMAIL = 254;
export const MOST_LEARNERS = 5_000;
export const LARGEST_ROSTER_MEGABYTES = 5;

/** Nothing is ever sent to it, so it only has to look like an address. */
export const EMAIL = /^[^\s@<>,;]+@[^\s@<>,;]+$/;

export const classNameSchema = oneLine(LONGEST_CLASS_NAME).min(1);

const optional = (text: z.ZodString) => text.nullish().transform((value) => value || null);

export const personSchema = z.object({
  name: oneLine(LONGEST_LEARNER_NAME).min(1),
  email: optional(oneLine(LONGEST_EMAIL).refine((email) => !email || EMAIL.test(email), "it is not an email address")),
  group: optional(oneLine(LONGEST_LABEL)),
  profession: optional(oneLine(LONGEST_LABEL)),
});
export type Person = z.output<typeof personSchema>;

/** `token` makes the personal link, `/me#<token>`. Someone who is not `listed` joined a lesson under a typed name. */
export type Learner = Person & { id: string; listed: boolean; token: string };

export type Colleague = { id: string; name: string; email: string };

export type ClassSummary = { id: string; name: string; learners: number; lessons: number };

export type ClassDetail = {
  id: string;
  name: string;
  retentionDays: number | null;
  colleagues: Colleague[];
  learners: Learner[];
};

/** What importing does to one person. `person` is how they will stand, and `before` how they stood. */
export type RosterChange =
  { kind: "new"; person: Person } | { kind: "changed" | "unchanged"; id: string; person: Person; before: Person };

/** `changes` are in the order of the people given. There are none when a problem is an error. */
export type RosterImport = { changes: RosterChange[]; problems: RosterProblem[] };

export type RosterProblem = { severity: "error" | "warning"; text: Localised };

/** What an invitation leads to. It has no `className` when it only makes an account. */
export type Invited = { ok: true; className?: string };

/** One class in which a device is a learner. `lessons` are those that can be joined. */
export type Enrolment = {
  id: string;
  name: string;
  className: string;
  lessons: { code: string; title: Localised }[];
};
