import { useValue } from "../../../components/forms/editing.ts";
import { ChoiceField, NumberField, TextField } from "../../../components/forms/fields.tsx";
import { useRows } from "../../../components/forms/names.ts";
import { ProblemsAt } from "../../../components/forms/problems.tsx";
import { Group, ListField } from "../../../components/forms/tables.tsx";
import { MazePlan } from "./maze-plan.tsx";
import { OCCASION_NAMES, useLabels } from "./words.ts";

const HUNT = ["hideAndSeek"];
const NEW_ROUND = { seconds: 30, pace: 0.9 };
const NEW_HUNT = {
  name: { en: "The maze", fr: "Le labyrinthe" },
  at: [4.9, 13],
  maze: [".....#.", ".#.#...", "...*.#.", ".#.#..."],
  rounds: [NEW_ROUND],
};

export function Maze() {
  const { say, field, options } = useLabels();
  const { value, set } = useValue(HUNT);
  const players = [...useRows(["children"]), ...useRows(["counsellors"])];
  if (!value) {
    return (
      <button type="button" className="button" onClick={() => set(NEW_HUNT)}>
        {say("add-maze")}
      </button>
    );
  }
  return (
    <>
      <TextField {...field("place-name", HUNT, "name")} />
      <MazePlan {...field("drawing", HUNT, "maze")} />
      <ListField {...field("rounds", HUNT, "rounds")} add={say("new-round")} fresh={() => NEW_ROUND}>
        {(round) => (
          <div className="form-columns">
            <NumberField {...field("round-seconds", round, "seconds")} />
            <NumberField {...field("pace", round, "pace")} step={0.1} />
          </div>
        )}
      </ListField>
      <ChoiceField {...field("invited", HUNT, "occasion")} options={options(OCCASION_NAMES)} none={say("none")} />
      <Group {...field("played-alone", HUNT)}>
        <div className="form-columns">
          <ChoiceField {...field("seeker", HUNT, "seeker")} options={players} none={say("any-child")} />
          <ChoiceField {...field("hider", HUNT, "hider")} options={players} none={say("any-child")} />
        </div>
      </Group>
      <ProblemsAt path={[...HUNT, "at"]} deep />
      <button type="button" className="button quiet" onClick={() => set(null)}>
        {say("remove-maze")}
      </button>
    </>
  );
}
