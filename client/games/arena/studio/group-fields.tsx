import { ArrowUp, Trash2 } from "lucide-react";
import { FACTS, TASKS } from "../../../../shared/games/arena/strategies.ts";
import { listOf } from "../../../../shared/paths.ts";
import type { Path } from "../../../../shared/problem.ts";
import {
  childrenOf,
  type Logical,
  MOST_BEHAVIOURS,
  MOST_CHILDREN,
  type Parallel,
} from "../../../../shared/strategy.ts";
import { useValue } from "../../../components/forms/editing.ts";
import { ChoiceField, NumberField } from "../../../components/forms/fields.tsx";
import { Menu } from "../../../components/forms/menu.tsx";
import { ProblemsAt } from "../../../components/forms/problems.tsx";
import { Group, ListField } from "../../../components/forms/tables.tsx";
import { useStrategyWords } from "../../../components/strategies/words.ts";
import type { BehaviourProps } from "./behaviour-fields.tsx";
import { adoptable, freeId, freshTask, withBehaviour, withChild, withoutChild } from "./graph-edits.ts";
import { useLabels } from "./words.ts";

/** Tells a new task from a behaviour of the graph, in the one menu that offers both. No id has a colon. */
const NEW = "new:";

export function GroupFields({ graph, id, path, group, onChange }: BehaviourProps & { group: Logical | Parallel }) {
  const { say, field } = useLabels();
  const { named } = useStrategyWords();
  const list = group.kind === "logical" ? "states" : "children";
  const children = childrenOf(group);
  const tasks = Object.keys(graph.behaviours).length < MOST_BEHAVIOURS ? TASKS : [];
  const offers = [
    ...tasks.map((task) => ({ value: NEW + task, label: named("task", task), group: say("new-task") })),
    ...adoptable(graph, id).map((value) => ({ value, label: named("behaviour", value), group: say("existing") })),
  ];

  function add(offer: string) {
    if (!offer.startsWith(NEW)) return onChange(withChild(graph, id, offer));
    const task = offer.slice(NEW.length);
    const child = freeId(graph, task);
    onChange(withChild(withBehaviour(graph, child, freshTask(task)), id, child));
  }
  return (
    <>
      <Group {...field(list, path, list)}>
        {[...children.entries()].map(([at, child]) => {
          const name = named("behaviour", child);
          return (
            <div key={at} className="form-row arena-member">
              <b>{name}</b>
              {list === "states" ? (
                <MoveUp list={[...path, list]} at={at} name={name} />
              ) : (
                <NumberField {...field("importance", path, list, at, "importance")} />
              )}
              <button
                type="button"
                className="button quiet"
                aria-label={`${say("take-out")} ${name}`}
                onClick={() => onChange(withoutChild(graph, id, child))}
              >
                <Trash2 />
              </button>
              <ProblemsAt path={list === "states" ? [...path, list, at] : [...path, list, at, "behaviour"]} />
            </div>
          );
        })}
        {children.length < MOST_CHILDREN && (
          <Menu label={say("add-child")} placeholder={say("choose")} options={offers} onChange={add} />
        )}
      </Group>
      {group.kind === "logical" && <Transitions path={[...path, "transitions"]} states={group.states} />}
    </>
  );
}

function Transitions({ path, states }: { path: Path; states: string[] }) {
  const { say, field } = useLabels();
  const { named } = useStrategyWords();
  const options = states.map((value) => ({ value, label: named("behaviour", value) }));
  const facts = FACTS.map((value) => ({ value, label: named("fact", value) }));
  const condition = () => ({ fact: "round", atLeast: 5 });
  return (
    <ListField
      {...field("transitions", path)}
      add={say("add-transition")}
      fresh={() => ({ to: states.at(-1) ?? "", when: [condition()] })}
    >
      {(transition, at) => (
        <>
          <div className="arena-pair">
            <ChoiceField {...field("from", transition, "from")} options={options} none={say("any-state")} />
            <ChoiceField {...field("to", transition, "to")} options={options} />
          </div>
          <ListField {...field("when", transition, "when")} add={say("add-condition")} fresh={condition}>
            {(each) => (
              <>
                <ChoiceField {...field("fact", each, "fact")} options={facts} />
                <div className="arena-pair">
                  <NumberField {...field("atLeast", each, "atLeast")} />
                  <NumberField {...field("atMost", each, "atMost")} />
                </div>
              </>
            )}
          </ListField>
          <MoveUp list={path} at={at} name={`${say("transitions")} ${at + 1}`} />
        </>
      )}
    </ListField>
  );
}

function MoveUp({ list, at, name }: { list: Path; at: number; name: string }) {
  const { say } = useLabels();
  const { value, set } = useValue(list);
  const items = listOf(value);
  if (at === 0) return null;
  return (
    <button
      type="button"
      className="button quiet arena-up"
      aria-label={`${say("earlier")} ${name}`}
      title={say("earlier")}
      onClick={() => set(items.toSpliced(at - 1, 2, items[at] ?? null, items[at - 1] ?? null))}
    >
      <ArrowUp />
    </button>
  );
}
