import type { Emotion } from "../../affect.ts";
import type { Json } from "../../json.ts";
import type { Localised, Text } from "../../text.ts";
import type { DrillReport } from "./drill.ts";
import type { Happening, Weather } from "./entities.ts";
import type { Played } from "./interludes.ts";

/** Something that a child felt strongly. `minute` counts from midnight. */
export type Moment = { emotion: Emotion; what: Happening; minute: number; tick: number };

export type ChildsDay = {
  child: string;
  /** From 0 to 100. */
  contentment: number;
  /** Mood from -100 to 100, every half hour of the day. */
  moods: number[];
  best: Moment | null;
  worst: Moment | null;
  verdict: {
    /** From 0 to 100, and the same as one to five stars. */
    points: number;
    stars: number;
    /** The parent's own words. */
    says: Text;
    /** What moved the points away from the child's contentment. */
    reasons: { text: Text; points: number }[];
    pays: number;
    /** A parent who is `wavering` takes the child away after one more bad day. */
    stance: "staying" | "wavering" | "withdrawn";
  };
};

export type DayReview = {
  /** From 1. */
  day: number;
  title: Localised;
  weather: Weather;
  /** Each from 0 to 100. A child who has been withdrawn counts as 0 in all three. */
  score: number;
  children: number;
  parents: number;
  target: number;
  earned: number;
  days: ChildsDay[];
  /** A sentence for each interlude. Early recordings have none. */
  interludes?: Text[];
};

/** `liking` is the mean of both ways, from -100 to 100. */
export type Bond = { between: [string, string]; liking: number };

/** The week so far. During play, `bonds` holds only those in the notebook. */
export type Week = { reviews: DayReview[]; bonds: Bond[] };

/** The debrief's `details`: the week with every bond, and what each child was really like. */
export type Details = Week & {
  children: {
    child: string;
    likes: string[];
    dislikes: string[];
    fears: string[];
    /** How many of the child's tastes, fears and bonds the notebook held, out of how many. */
    found: number;
    secrets: number;
    chapters: { text: Localised; done: boolean }[];
  }[];
  /** Absent from older debriefs. `tick` is that of the alarm. */
  drills?: (DrillReport & { tick: number })[];
  /** How many times each emotion was felt. */
  emotions: Partial<Record<Emotion, number>>;
  /** Early recordings have none. */
  played?: Played[];
};

/** The debrief's `details` for a script that is one interlude alone. */
export type AloneDetails = { alone: string; details: Json };
