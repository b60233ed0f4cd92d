import { FACE_AT_REST, type Face } from "../../../../shared/affect.ts";
import { HAIRSTYLES, type Look, MARKS } from "../../../../shared/games/day-camp/backdrop.ts";
import { fieldsOf } from "../../../../shared/paths.ts";
import type { Path } from "../../../../shared/problem.ts";
import { useValue } from "../../../components/forms/editing.ts";
import { ChoiceField, StringField } from "../../../components/forms/fields.tsx";
import { Group } from "../../../components/forms/tables.tsx";
import { Portrait } from "../figure/portrait.tsx";
import { HAIRSTYLE_NAMES, MARK_NAMES, useLabels } from "./words.ts";

export const PLAIN_LOOK: Look = {
  skin: "#d9a273",
  hair: "#4a2c1a",
  clothes: "#0b6e6b",
  hairstyle: "short",
  mark: "headband",
};
const COLOURS = ["skin", "hair", "clothes"] as const;
const SMILING: Face = { ...FACE_AT_REST, smile: 0.5 };

/** `path` is a character's. Whatever a draft gets wrong is drawn plain. */
export function Likeness({ path, size }: { path: Path; size: number }) {
  const given = fieldsOf(useValue([...path, "look"]).value);
  const look = {
    ...PLAIN_LOOK,
    hairstyle: HAIRSTYLES.find((each) => each === given.hairstyle) ?? PLAIN_LOOK.hairstyle,
    mark: MARKS.find((each) => each === given.mark) ?? PLAIN_LOOK.mark,
  };
  for (const part of COLOURS) {
    const colour = given[part];
    if (typeof colour === "string" && /^#[\da-f]{6}$/i.test(colour)) look[part] = colour;
  }
  return <Portrait look={look} face={SMILING} size={size} adult={path[0] !== "children"} />;
}

export function LookFields({ path }: { path: Path }) {
  const { field, options } = useLabels();
  const look = [...path, "look"];
  return (
    <Group {...field("look", look)}>
      <div className="camp-look">
        <Likeness path={path} size={150} />
        <div className="form-columns">
          {COLOURS.map((part) => (
            <StringField key={part} {...field(part, look, part)} type="color" />
          ))}
          <ChoiceField {...field("hairstyle", look, "hairstyle")} options={options(HAIRSTYLE_NAMES)} />
          <ChoiceField {...field("mark", look, "mark")} options={options(MARK_NAMES)} />
        </div>
      </div>
    </Group>
  );
}
