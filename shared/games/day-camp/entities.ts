import type { Check, Coping, Emotion, Face, Reason } from "../../affect.ts";
import type { Cues } from "../../cue.ts";
import type { Entity } from "../../entity.ts";
import type { Localised, Text } from "../../text.ts";
import { ticksIn } from "../../time.ts";
import type { Break, Errand } from "./actions.ts";
import type { Toy } from "./backdrop.ts";
import type { Drill } from "./drill.ts";
import type { Offers, Playing } from "./interludes.ts";
import type { Week } from "./review.ts";
import type { Search } from "./search.ts";
import type { VignetteEntity } from "./vignettes.ts";

export const WEATHERS = ["sun", "cloud", "heat", "rain", "storm"] as const;
export type Weather = (typeof WEATHERS)[number];

export const NEEDS = ["food", "rest", "fun"] as const;
export type Need = (typeof NEEDS)[number];

/** What children want and defend. */
export const RESOURCES = ["toy", "attention", "esteem", "reputation", "place", "safety"] as const;
export type Resource = (typeof RESOURCES)[number];

export const LARGEST_GROUP = 8;

/** Minutes from midnight. */
export const OPENS = 9 * 60;
export const CLOSES = 17 * 60;
export const DAY_TICKS = ticksIn(6 * 60);
export const MINUTES_PER_TICK = (CLOSES - OPENS) / DAY_TICKS;

/** What a body is doing. `activity` and `lead` take their look from the scenery of the figure's place. */
export const POSES = [
  "idle",
  "walk",
  "run",
  "activity",
  "lead",
  "play",
  "chat",
  "queue",
  "eat",
  "sleep",
  "sit",
  "catch",
  "clap",
  "wave",
  "cheer",
  "stare",
  "sulk",
  "stamp",
  "tease",
  "quarrel",
  "cry",
  "hide",
  "sorry",
  "frozen",
  "comfort",
  "scold",
] as const;
export type Pose = (typeof POSES)[number];

/** A child, a counsellor or the director. One who is not at the camp has no figure. */
export type Figure = Entity<
  "figure",
  {
    who: string;
    pose: Pose;
    /** Null on the paths. */
    place: string | null;
    /** Every present feeling blended, over the mood. */
    face: Face;
    /** The strongest of them, and how strong: from 1 to 3, or 0 with no emotion. */
    emotion: Emotion | null;
    strength: number;
    /** How near a child's power is to breaking out, from 0 to 3. */
    surge: number;
    toy: Toy | null;
    /** Whom they are turned to. */
    towards: string | null;
    /** The key of a phrase with no parameter, for a speech bubble. */
    says: string | null;
  }
>;

export type Mind = Entity<
  "mind",
  {
    who: string;
    /** How pressing each is, from 0, met, to 10. It starts to nag at 6. */
    needs: Record<Need, number>;
    /** From -5 to 5. */
    mood: number;
    /** Today's so far, from 0 to 100. */
    contentment: number;
    /** The goal in hand, and one that it is keeping them from. */
    goal: Localised;
    imposed: boolean;
    thwarted: Localised | null;
    /** A child who has left the group, and can be called back. */
    astray: boolean;
    /** Lacks go from 1 to 5. */
    wants: Partial<Record<Resource, number>>;
    defends: Resource[];
    lost: Resource[];
    /** With whom a quarrel is unsettled. */
    grudge: string | null;
    /** What they lately did in front of their counsellor, who may praise or scold it. */
    conduct: "good" | "bad" | null;
  }
>;

/** An event as someone met it. `about` is an activity, a fear, a need, a toy or a resource, as the kind requires. */
export type Happening = { kind: string; agent: string | null; patient: string | null; about: string | null };

/** The appraisal behind the strongest emotion. `explain` puts it into words. */
export type Feeling = Entity<
  "feeling",
  {
    who: string;
    emotion: Emotion;
    /** The emotion vector's largest parts, as percentages. */
    blend: [Emotion, number][];
    coping: Coping;
    what: Happening;
    /** In the order of `CHECKS`: a result from 0 to 100, the code of its main reason, and what that is about. */
    checks: ([result: number, reason: Reason] | [result: number, reason: Reason, about: string])[];
    /** The checks that did most to make it this emotion and no other. */
    decisive: Check[];
  }
>;

export type Camp = Entity<
  "camp",
  {
    day: number;
    /** The clock runs only in the `day`. */
    phase: "morning" | "day" | "evening";
    /** From midnight, in steps of five. */
    minute: number;
    /** The tick at which a morning or an evening moves on by itself. */
    movesOnAt: number | null;
    weather: Weather;
    /** Today's score if the parents came now, and the one to reach. Both are from 0 to 100. */
    score: number;
    target: number;
    money: number;
    /** Left for today. The first in the queue get them. */
    desserts: number;
    /** Activities that cannot be proposed, and why. */
    unavailable: Record<string, "not-bought" | "wrecked" | "shut">;
  }
>;

/** One for each counsellor at work. */
export type Group = Entity<
  "group",
  {
    counsellor: string;
    colour: string;
    children: string[];
    /** Null is free play. `since` is the minute at which it was chosen, and `by` is who chose it. */
    activity: string | null;
    since: number;
    by: "director" | "counsellor";
    break: Break | null;
    /** Waiting for the answer of the person who plays this counsellor. */
    proposal: { activity: string | null } | null;
    /** The proposal that was just turned down. */
    objection: { activity: string | null; text: Text } | null;
  }
>;

/** What a parent asked for today, or a story needs next. */
export type Aim =
  | { type: "do"; activity: string }
  | { type: "with"; child: string }
  | { type: "apart"; child: string }
  | { type: "feel"; emotion: Emotion }
  | { type: "receive"; care: "comfort" | "praise" | "mediate" }
  | { type: "nap" };

export type Agenda = Entity<
  "agenda",
  {
    title: Localised;
    text: Text;
    /** The child whom the day is about. */
    star: string | null;
    dilemma: {
      question: Text;
      /** `price` is what the choice costs. One that the camp cannot pay for is refused. */
      choices: { id: string; label: Text; effects: { text: Text; good: boolean }[]; price: number }[];
      chosen: string | null;
    };
    wishes: { child: string; text: Text; aim: Aim; state: "open" | "met" | "broken" }[];
  }
>;

/** Present in the morning. */
export type Shop = Entity<
  "shop",
  { items: { id: string; kind: "activity" | "staff"; name: Localised; text: Text; price: number; owned: boolean }[] }
>;

/** What the staff have found out about one child. They share one notebook. */
export type Page = Entity<
  "page",
  {
    child: string;
    likes: string[];
    dislikes: string[];
    fears: string[];
    /** How this child feels about another, from -5 to 5. */
    bonds: Record<string, number>;
    /** How many tastes, fears and bonds are still to find. */
    unknown: number;
    /** Activities that the child has lately had enough of. */
    tiredOf: string[];
    /** Whether the child's parent will withdraw them after one more bad day. */
    wavering: boolean;
    /** The chapters told so far, and what the next one needs, if it has opened. */
    story: { told: Localised[]; next: { hint: Localised; aim: Aim } | null; chapters: number };
  }
>;

export type Quarrel = Entity<"quarrel", { between: [string, string]; over: Resource }>;

/** A toy that lies on the ground. */
export type LooseToy = Entity<"toy", { toy: Toy }>;

/** Present in the evening. Today's review is the last. */
export type Evening = Entity<"evening", Week>;

export const LESSONS = ["choose", "propose", "open", "watch", "move", "comfort", "meal", "rest", "change"] as const;
export type Lesson = (typeof LESSONS)[number];

/** One seat's own. On the first day, `lesson` is what the director should try now, and `child` with whom. */
export type Desk = Entity<
  "desk",
  {
    seat: string;
    watching: string | null;
    /** The first is under way. */
    errands: Errand[];
    lesson: { id: Lesson; text: Text; child: string | null } | null;
  }
>;

export type CampEntity =
  | Figure
  | Mind
  | Feeling
  | Camp
  | Group
  | Agenda
  | Shop
  | Page
  | Quarrel
  | LooseToy
  | Evening
  | Desk
  | VignetteEntity
  | Cues
  | Playing
  | Offers
  | Search
  | Drill;
