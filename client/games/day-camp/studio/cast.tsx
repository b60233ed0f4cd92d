import type { ReactNode } from "react";
import { TRAITS } from "../../../../shared/affect.ts";
import { DEED_NAMES, TRAIT_NAMES } from "../../../../shared/games/day-camp/phrases/behaviour.ts";
import type { Path } from "../../../../shared/problem.ts";
import { ChoiceField, ChoicesField, NumberField, SwitchField, TextField } from "../../../components/forms/fields.tsx";
import { useRows } from "../../../components/forms/names.ts";
import { Group, RowsField } from "../../../components/forms/tables.tsx";
import { useTakenIds } from "./ids.ts";
import { Likeness, LookFields, PLAIN_LOOK } from "./look.tsx";
import { NEW_CHAPTER, StoryFields } from "./story.tsx";
import { EFFECT_NAMES, SPECTACLE_NAMES, useLabels } from "./words.ts";

/** A new character can be played at once, and is filled in at leisure. */
const NEW_CHARACTER = {
  blurb: { en: "New to the camp.", fr: "Découvre le camp." },
  look: PLAIN_LOOK,
  personality: TRAITS.map(() => 0.5),
};
const NEW_CHILD = {
  ...NEW_CHARACTER,
  parent: { en: "A parent", fr: "Un parent" },
  strength: 0.5,
  power: {
    name: { en: "A great shout", fr: "Un grand cri" },
    text: { en: "Everyone nearby gets a fright.", fr: "Tout le monde sursaute." },
    spectacle: "shout",
    does: "scare",
  },
  story: { title: { en: "Settling in", fr: "Trouver sa place" }, chapters: [NEW_CHAPTER] },
};

export function Children() {
  const { say, field, options } = useLabels();
  const fears = useRows(["fears"], []);
  return (
    <RowsField
      {...field("children", ["children"])}
      add={say("new-child")}
      fresh={() => NEW_CHILD}
      reserved={useTakenIds()}
      summary={(id) => <Likeness path={["children", id]} size={40} />}
    >
      {(child, id) => (
        <>
          <TextField {...field("blurb", child, "blurb")} />
          <TextField {...field("parent", child, "parent")} />
          <LookFields path={child} />
          <PersonalityFields path={child}>
            <NumberField {...field("strength", child, "strength")} slider />
            <NumberField {...field("appetite", child, "appetite")} slider />
          </PersonalityFields>
          <ChoicesField {...field("never", child, "never")} options={options(DEED_NAMES)} optional />
          <SwitchField {...field("newcomer", child, "newcomer")} />
          <Group {...field("power", child, "power")}>
            <TextField {...field("power-name", child, "power", "name")} />
            <TextField {...field("power-text", child, "power", "text")} long />
            <div className="form-columns">
              <ChoiceField {...field("spectacle", child, "power", "spectacle")} options={options(SPECTACLE_NAMES)} />
              <ChoiceField {...field("does", child, "power", "does")} options={options(EFFECT_NAMES)} />
              <ChoiceField {...field("hazard", child, "power", "hazard")} options={fears} none={say("none")} />
            </div>
          </Group>
          <StoryFields path={[...child, "story"]} child={id} />
        </>
      )}
    </RowsField>
  );
}

export function Counsellors() {
  const { say, field } = useLabels();
  return (
    <>
      <RowsField
        {...field("counsellors", ["counsellors"])}
        add={say("new-counsellor")}
        fresh={() => NEW_CHARACTER}
        reserved={useTakenIds()}
        summary={(id) => <Likeness path={["counsellors", id]} size={40} />}
      >
        {(counsellor) => (
          <>
            <TextField {...field("blurb", counsellor, "blurb")} />
            <LookFields path={counsellor} />
            <PersonalityFields path={counsellor}>
              <NumberField {...field("stamina", counsellor, "stamina")} slider />
            </PersonalityFields>
            <NumberField {...field("wage", counsellor, "price")} />
          </>
        )}
      </RowsField>
      <Group {...field("director", ["director"])}>
        <TextField {...field("name", ["director", "name"])} />
        <TextField {...field("blurb", ["director", "blurb"])} />
        <LookFields path={["director"]} />
      </Group>
    </>
  );
}

function PersonalityFields({ path, children }: { path: Path; children: ReactNode }) {
  const { field, inWords } = useLabels();
  return (
    <Group {...field("personality", path, "personality")}>
      <div className="form-columns">
        {TRAITS.map((trait, at) => (
          <NumberField key={trait} path={[...path, "personality", at]} label={inWords(TRAIT_NAMES[trait])} slider />
        ))}
        {children}
      </div>
    </Group>
  );
}
