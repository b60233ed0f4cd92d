import { EMOTION_NAMES } from "../../../../shared/games/day-camp/phrases/words.ts";
import { fieldsOf } from "../../../../shared/paths.ts";
import type { Path } from "../../../../shared/problem.ts";
import { useValue } from "../../../components/forms/editing.ts";
import { ChoiceField, TextField } from "../../../components/forms/fields.tsx";
import { Menu } from "../../../components/forms/menu.tsx";
import { type Option, useRows } from "../../../components/forms/names.ts";
import { ProblemsAt } from "../../../components/forms/problems.tsx";
import { Group, ListField } from "../../../components/forms/tables.tsx";
import { AIM_NAMES, CARE_NAMES, useLabels } from "./words.ts";

export const NEW_CHAPTER = {
  hint: { en: "A kind word would go a long way.", fr: "Un mot gentil ferait du bien." },
  aim: { receive: "praise" },
  told: { en: "It did.", fr: "Et ce fut le cas." },
};

type Props = { path: Path; child: string };

export function StoryFields({ path, child }: Props) {
  const { say, field } = useLabels();
  return (
    <Group {...field("story", path)}>
      <TextField {...field("title", path, "title")} />
      <ListField {...field("chapters", path, "chapters")} add={say("new-chapter")} fresh={() => NEW_CHAPTER}>
        {(chapter) => (
          <>
            <TextField {...field("hint", chapter, "hint")} long />
            <AimFields path={[...chapter, "aim"]} child={child} />
            <TextField {...field("told", chapter, "told")} long />
          </>
        )}
      </ListField>
    </Group>
  );
}

function AimFields({ path, child }: Props) {
  const { say, field, options } = useLabels();
  const { value, set } = useValue(path);
  const choices: Record<string, Option[]> = {
    do: useRows(["activities"]),
    with: useRows(["children"]).filter((other) => other.value !== child),
    feel: options(EMOTION_NAMES),
    receive: options(CARE_NAMES),
  };
  const kind = Object.keys(choices).find((each) => each in fieldsOf(value));
  return (
    <>
      <div className="form-columns">
        <Menu
          label={say("aim")}
          value={value === "nap" ? value : (kind ?? "")}
          options={options(AIM_NAMES)}
          onChange={(chosen) => set(chosen === "nap" ? chosen : { [chosen]: choices[chosen]?.[0]?.value ?? "" })}
        />
        {kind && <ChoiceField {...field("which", path, kind)} options={choices[kind] ?? []} />}
      </div>
      <ProblemsAt path={path} deep />
    </>
  );
}
