import type { Json } from "../../../../shared/json.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import { fieldsOf, isFields } from "../../../../shared/paths.ts";
import type { Path } from "../../../../shared/problem.ts";
import { useEditing, useSought, useValue } from "../../../components/forms/editing.ts";
import { NumberField, StringField, TextField } from "../../../components/forms/fields.tsx";
import { Menu } from "../../../components/forms/menu.tsx";
import { ProblemsAt } from "../../../components/forms/problems.tsx";
import { Group, ListField } from "../../../components/forms/tables.tsx";
import { useLabels } from "./words.ts";

// biome-ignore format: a table
const GOALS: Record<string, { name: Pair; fresh: Json; unit?: string }> = {
  cost: { name: ["Keep the bill down", "Limiter la facture"], fresh: { limit: "cost", to: 5 }, unit: "€" },
  energy: { name: ["Keep the energy down", "Limiter l’énergie"], fresh: { limit: "energy", to: 25 }, unit: "kWh" },
  discomfort: { name: ["Stay comfortable", "Rester à l’aise"], fresh: { limit: "discomfort", to: 3 }, unit: "K·h" },
  stuffiness: { name: ["Keep the air fresh", "Garder un air sain"], fresh: { limit: "stuffiness", to: 500 }, unit: "ppm·h" },
  peak: { name: ["Keep the peak down", "Limiter la pointe"], fresh: { limit: "peak", to: 6_000 }, unit: "W" },
  shopping: { name: ["Put the shopping away", "Ranger les courses"], fresh: { task: "shopping" } },
  meal: { name: ["Have a meal", "Prendre un repas"], fresh: { task: "meal" } },
  dishes: { name: ["Do the dishes", "Faire la vaisselle"], fresh: { task: "dishes" } },
  laundry: { name: ["Do the laundry", "Faire la lessive"], fresh: { task: "laundry" } },
  shower: { name: ["Everyone showers", "Tout le monde se douche"], fresh: { task: "shower" } },
  protests: { name: ["Few quarrels", "Peu de disputes"], fresh: { protests: 0 } },
  goodwill: { name: ["Nobody runs out of patience", "Personne ne perd patience"], fresh: "goodwill" },
};

const fresh = (kind: string) => GOALS[kind]?.fresh ?? null;

const NEW_MISSION = {
  hints: [],
  lesson: { en: "Small choices add up.", fr: "Les petits choix s’additionnent." },
  goals: [fresh("cost"), fresh("discomfort")],
  bonus: [fresh("energy"), fresh("peak")],
};

export function Mission() {
  const { say, field } = useLabels();
  const { value, set } = useValue(["mission"]);
  const kinds = (["with-goals", "free"] as const).map((kind) => ({ value: kind, label: say(kind) }));
  return (
    <>
      <TextField {...field("title", ["title"])} />
      <TextField {...field("summary", ["summary"])} long />
      <TextField {...field("text", ["text"])} long />
      <div className="form-columns">
        <Menu
          label={say("kind")}
          value={isFields(value) ? "with-goals" : "free"}
          options={kinds}
          onChange={(kind) => set(kind === "free" ? undefined : NEW_MISSION)}
        />
      </div>
      <ProblemsAt path={["mission"]} />
      {isFields(value) && (
        <>
          <ListField {...field("goals", ["mission", "goals"])} add={say("new-goal")} fresh={() => fresh("meal")}>
            {(goal, at) => <GoalFields path={goal} objective={`goal-${at + 1}`} />}
          </ListField>
          <Group {...field("bonus", ["mission", "bonus"])}>
            {[0, 1].map((at) => (
              <Bonus key={at} at={at} />
            ))}
          </Group>
          <ListField {...field("hints", ["mission", "hints"])} add={say("new-hint")} fresh={() => ({ en: "", fr: "" })}>
            {(hint, at) => <TextField path={hint} label={`${say("hint")} ${at + 1}`} long stays />}
          </ListField>
          <TextField {...field("lesson", ["mission", "lesson"])} long />
        </>
      )}
    </>
  );
}

function Bonus({ at }: { at: number }) {
  const path = ["mission", "bonus", at];
  return (
    <div ref={useSought<HTMLDivElement>(path)} className="form-row">
      <div className="form-fields">
        <ProblemsAt path={path} />
        <GoalFields path={path} />
      </div>
    </div>
  );
}

/** `objective` is the goal's id in a debrief, and so in a rehearsal. A bonus goal has none. */
function GoalFields({ path, objective }: { path: Path; objective?: string }) {
  const { say, field, inWords } = useLabels();
  const { value, set } = useValue(path);
  const { rehearsal } = useEditing();
  const { limit, task } = fieldsOf(value);
  // While its number is being retyped, a limit on quarrels is an empty table.
  const kind = String(limit ?? task ?? (isFields(value) ? "protests" : value));
  const tried = rehearsal?.stale === false ? rehearsal.objectives.find(({ id }) => id === objective) : undefined;
  return (
    <div className="form-columns">
      <Menu
        label={say("goal")}
        value={kind}
        options={Object.entries(GOALS).map(([id, { name }]) => ({ value: id, label: inWords(name) }))}
        onChange={(chosen) => set(fresh(chosen))}
      />
      {limit !== undefined && <NumberField {...field("most", path, "to")} unit={GOALS[kind]?.unit ?? ""} />}
      {task !== undefined && <StringField {...field("by", path, "by")} type="time" />}
      {kind === "protests" && <NumberField {...field("most", path, "protests")} />}
      {tried && (
        <p className={tried.met > 0 ? "notice good small" : "notice small"}>{say(tried.met > 0 ? "met" : "missed")}</p>
      )}
    </div>
  );
}
