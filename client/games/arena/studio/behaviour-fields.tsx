import { PATROLS } from "../../../../shared/games/arena/ruleset.ts";
import { ANY_CHILD, TASKS } from "../../../../shared/games/arena/strategies.ts";
import type { Path } from "../../../../shared/problem.ts";
import { idFrom } from "../../../../shared/script.ts";
import { type Behaviour, MOST_BEHAVIOURS, type Strategy } from "../../../../shared/strategy.ts";
import { ChoiceField, NumberField } from "../../../components/forms/fields.tsx";
import type { FieldProps } from "../../../components/forms/frame.tsx";
import { Menu } from "../../../components/forms/menu.tsx";
import { ProblemsAt } from "../../../components/forms/problems.tsx";
import { Group, ListField } from "../../../components/forms/tables.tsx";
import { useStrategyWords } from "../../../components/strategies/words.ts";
import { useText } from "../../../texts/use-text.ts";
import { useWording } from "../words/use-wording.ts";
import { freeId, type GroupKind, renamed, turned, wrapped } from "./graph-edits.ts";
import { GroupFields } from "./group-fields.tsx";
import { useLabels } from "./words.ts";

export type BehaviourProps = {
  graph: Strategy;
  id: string;
  path: Path;
  onChange(graph: Strategy): void;
  onSelect(id: string): void;
};

export function BehaviourFields(props: BehaviourProps) {
  const { graph, id, path, onChange, onSelect } = props;
  const { say } = useLabels();
  const { named } = useStrategyWords();
  const behaviour = graph.behaviours[id] as Behaviour;
  const kinds = (["logical", "parallel"] as const).map((value) => ({ value, label: say(value) }));

  function rename(name: string) {
    if (!name.trim() || name === named("behaviour", id)) return;
    const others = Object.keys(graph.behaviours).filter((other) => other !== id);
    const next = idFrom(name, others);
    onChange(renamed(graph, id, next));
    onSelect(next);
  }
  function wrap(kind: string) {
    const group = freeId(graph, say("group"));
    onChange(wrapped(graph, id, kind as GroupKind, group));
    onSelect(group);
  }
  return (
    <>
      <ProblemsAt path={path} />
      <label className="field">
        {say("name")}
        <input
          key={named("behaviour", id)}
          defaultValue={named("behaviour", id)}
          onBlur={({ target }) => rename(target.value)}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && rename(currentTarget.value)}
        />
      </label>
      {behaviour.kind === "task" ? (
        <TaskFields path={path} task={behaviour.task} />
      ) : (
        <>
          <Menu
            label={say("kind")}
            value={behaviour.kind}
            options={kinds}
            onChange={(kind) => onChange(turned(graph, id, kind as GroupKind))}
          />
          <GroupFields {...props} group={behaviour} />
        </>
      )}
      {Object.keys(graph.behaviours).length < MOST_BEHAVIOURS && (
        <Menu label={say("wrap")} placeholder={say("choose")} options={kinds} onChange={wrap} />
      )}
    </>
  );
}

function TaskFields({ path, task }: { path: Path; task: string }) {
  const { say, field } = useLabels();
  const { named } = useStrategyWords();
  const words = useText();
  const tasks = TASKS.map((value) => ({ value, label: named("task", value) }));
  const resources = [ANY_CHILD, ...PATROLS].map((value) => ({ value, label: named("resource", value) }));
  const hint = TASKS.some((each) => each === task) ? words({ key: `task.${task}.hint` }) : undefined;
  return (
    <>
      <ChoiceField {...field("task", path, "task")} hint={hint} options={tasks} />
      {(["indispensable", "reinforcing"] as const).map((needs) => (
        <ListField
          key={needs}
          {...field(needs, path, needs)}
          add={say("add-need")}
          fresh={() => ({ resource: ANY_CHILD, count: 1 })}
        >
          {(need) => (
            <div className="arena-pair">
              <ChoiceField {...field("resource", need, "resource")} options={resources} />
              <NumberField {...field("count", need, "count")} />
            </div>
          )}
        </ListField>
      ))}
      <Preferences {...field("own-preferences", path, "preferences")} />
    </>
  );
}

export function Preferences(field: FieldProps) {
  const { say } = useWording();
  return (
    <Group {...field}>
      <div className="arena-pair">
        {PATROLS.map((patrol) => (
          <NumberField key={patrol} path={[...field.path, patrol]} label={say(patrol)} />
        ))}
      </div>
    </Group>
  );
}
