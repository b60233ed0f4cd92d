import { useState } from "react";
import type { Form } from "../../../../../shared/games/operating-room/facts.ts";
import { fieldsOf, listOf, valueAt } from "../../../../../shared/paths.ts";
import { localisedOf } from "../../../../../shared/script.ts";
import { untranslated } from "../../../../../shared/text.ts";
import { useEditing } from "../../../../components/forms/editing.ts";
import type { Option } from "../../../../components/forms/names.ts";
import { labelIn, useOptions } from "../options.ts";
import { inBoth, useSay } from "../words/use-say.ts";
import { actionsWith, freeToRead, type Hiding, isAnswered, type Reader } from "./hiding.ts";

/** No id holds a space, so this is none. */
export const NEW = "something new";
const OTHER = "other";

const BLANK = {
  source: "",
  sourceName: "",
  form: "label",
  /** A topic and what it shows, with a space between. */
  wrong: "",
  topicName: "",
  usual: "",
  worrying: "",
  reader: "",
  against: "",
  againstReader: "",
  check: "",
  answer: "no-go",
  remedy: "",
  seat: "",
  share: "0.5",
  name: "",
  lesson: "",
};
export type Answers = typeof BLANK;

/** What depends on an answer is forgotten when that changes. */
const FOLLOWERS: Partial<Record<keyof Answers, (keyof Answers)[]>> = {
  source: ["wrong", "reader", "against", "againstReader", "check"],
  wrong: ["against", "againstReader", "check"],
  reader: ["againstReader", "check"],
  against: ["againstReader"],
  againstReader: ["check"],
};

function readerFrom(choice: string): Reader | undefined {
  const [kind, id] = choice.split(" ");
  return id === undefined ? undefined : kind === "step" ? { step: id } : { seat: id };
}

/** The guided path's answers so far, with the choices that they leave open, and the best guess where there is one. */
export function useAnswers() {
  const { say, words } = useSay();
  const { script } = useEditing().work;
  const { facts, sources, topics, tasks, actions, seats, named } = useOptions();
  const [given, setGiven] = useState(BLANK);
  const readersOf = (source: string) => actionsWith(script, ({ reads }) => reads === source);
  const signs = Object.values(fieldsOf(valueAt(script, ["crises"]))).flatMap((crisis) =>
    ["signs", "leaves"].flatMap((lines) => Object.keys(fieldsOf(valueAt(crisis, [lines])))),
  );

  /** The signs of a crisis and the monitor's figures come from the patient, and cannot be hidden like this. */
  function wrongsIn(source: string): Option[] {
    return facts.flatMap(({ value: fact, source: shownBy, topic }) => {
      const { alarming, numbers, vital, answer } = fieldsOf(valueAt(script, ["topics", topic]));
      if (shownBy !== source || vital || answer === "heed" || signs.includes(fact)) return [];
      const [values, name] = [named(["topics", topic, "values"]), labelIn(topics, topic)];
      if (listOf(alarming).length > 0)
        return listOf(alarming).map((id) => ({
          value: `${topic} ${id}`,
          label: say("fact", { source: name, topic: labelIn(values, id) }),
        }));
      const canDiffer =
        values.length + listOf(numbers).length > 1 &&
        facts.some((other) => other.topic === topic && other.value !== fact);
      return canDiffer ? [{ value: `${topic} ${OTHER}`, label: say("hide.differs", { topic: name }) }] : [];
    });
  }

  const wrongs = wrongsIn(given.source);
  const isNewTopic = given.wrong === NEW || (given.source !== "" && wrongs.length === 0);
  const [topic = "", shows = ""] = isNewTopic ? [] : given.wrong.split(" ");
  const rivals = sources
    .filter(
      ({ value }) => value !== given.source && facts.some((fact) => fact.source === value && fact.topic === topic),
    )
    .sort((a, b) => readersOf(b.value).length - readersOf(a.value).length);
  const against = shows === OTHER ? given.against || (rivals[0]?.value ?? "") : "";
  const reading = [given.reader, given.againstReader].map((choice) => choice.replace(/^step /, ""));
  const plain = tasks.filter(({ value }) => !valueAt(script, ["actions", value, "reads"]));
  const checks = plain.filter(({ value }) => !reading.includes(value));
  const checking = actionsWith(script, (action) => listOf(action.checks).includes(`${given.source}.${topic}`));
  const answers: Answers = {
    ...given,
    against,
    check: given.check || (checks.find(({ value }) => checking.includes(value))?.value ?? ""),
  };
  const asksAnswer = isNewTopic || !isAnswered(script, topic);

  const nameOf = (table: string, id: string, typed: string) =>
    id && id !== NEW ? localisedOf(valueAt(script, [table, id, "name"])) : untranslated(typed);
  const about = {
    source: nameOf("sources", given.source, given.sourceName),
    topic: nameOf("topics", topic, given.topicName),
  };
  const guessed = {
    name: inBoth("hide.guessed-name", about),
    lesson: inBoth(against ? "hide.guessed-compare" : "hide.guessed-say", about),
  };

  const hiding: Hiding = {
    source: given.source === NEW ? { name: given.sourceName, form: given.form as Form } : given.source,
    topic: isNewTopic ? { name: given.topicName, usual: given.usual, wrong: given.worrying } : { id: topic, shows },
    reader: readerFrom(given.reader),
    against: against ? { source: against, reader: readerFrom(given.againstReader) } : undefined,
    check: answers.check,
    answer: !asksAnswer ? undefined : given.answer === "no-go" ? "no-go" : { remedy: given.remedy, seat: given.seat },
    share: Number(given.share),
    name: given.name.trim() ? untranslated(given.name) : guessed.name,
    lesson: given.lesson.trim() ? untranslated(given.lesson) : guessed.lesson,
  };

  return {
    answers,
    give(question: keyof Answers, answer: string) {
      const forgotten = (FOLLOWERS[question] ?? []).map((follower) => [follower, BLANK[follower]]);
      setGiven({ ...given, ...Object.fromEntries(forgotten), [question]: answer });
    },
    hiding,
    isNewTopic,
    asksAnswer,
    /** What the case already has the team do about this topic. */
    answered: valueAt(script, ["topics", topic, "answer"]),
    guessed: { name: words(guessed.name), lesson: words(guessed.lesson) },
    choices: { sources, wrongs, rivals, checks, seats },
    /** The name of the action that reads a source already, if any does. */
    readIn: (source: string) => labelIn(actions, readersOf(source)[0]),
    readers: (taken = "") => [
      ...freeToRead(script, plain, taken.replace(/^step /, "")).map(({ value, label }) => ({
        value: `step ${value}`,
        label,
        group: say("hide.during"),
      })),
      ...seats.map(({ value, label }) => ({ value: `seat ${value}`, label, group: say("hide.any-time") })),
    ],
  };
}
