import { ArrowLeft, ArrowRight, Plus, Trash2 } from "lucide-react";
import type { Json } from "../../../shared/json.ts";
import { isWithin, listOf, valueAt } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import { useValue } from "../forms/editing.ts";
import { useRows } from "../forms/names.ts";
import { ProblemCount, ProblemsAt } from "../forms/problems.tsx";
import { Group } from "../forms/tables.tsx";
import { useShown } from "../forms/use-shown.ts";
import { Track, useSummary } from "./track.tsx";
import { SceneField } from "./values.tsx";
import { useLabels } from "./words.ts";

const NEW_BEAT = { caption: { en: "The scene goes on.", fr: "La scène continue." } };

/** A row for each role and a column for each beat, and under them the fields of one cell. */
export function Timeline({ scene }: { scene: Path }) {
  const { say, field } = useLabels();
  const { value: written } = useValue(scene);
  const { value, rule, set } = useValue([...scene, "timeline"]);
  const summary = useSummary(scene);
  const roles = useRows([...scene, "roles"]);
  const beats = listOf(value);
  const columns = [
    ...beats.map((_, at) => ({
      name: `${say("beat")} ${at + 1}`,
      own: ["timeline", at],
      tracks: ["timeline", at, "tracks"],
    })),
    { name: say("ending"), own: ["ending"], tracks: ["ending"] },
  ];
  const [cell = "0 ", show] = useShown((sought) => {
    const at = columns.findIndex(({ own }) => isWithin(sought, [...scene, ...own]));
    return at < 0 ? undefined : `${at} ${sought[scene.length + (columns[at]?.tracks.length ?? 0)] ?? ""}`;
  });
  const [wanted, id] = cell.split(" ");
  const at = Math.min(Number(wanted), beats.length);
  const column = columns[at] as (typeof columns)[number];
  const role = roles.find((each) => each.value === id) ?? roles[0];

  function arrange(arranged: Json[], shown: number) {
    set(arranged);
    show(`${shown} ${role?.value}`);
  }
  const move = (to: number) => arrange(beats.toSpliced(at, 1).toSpliced(to, 0, beats[at] as Json), to);
  const tools = [
    { key: "earlier", icon: <ArrowLeft />, able: at > 0, use: () => move(at - 1) },
    { key: "later", icon: <ArrowRight />, able: at < beats.length - 1, use: () => move(at + 1) },
    {
      key: "remove-beat",
      icon: <Trash2 />,
      able: beats.length > 1,
      use: () => arrange(beats.toSpliced(at, 1), Math.max(0, at - 1)),
    },
  ] as const;

  return (
    <Group {...field("timeline", scene, "timeline")}>
      <div className="vignette-timeline">
        <table>
          <thead>
            <tr>
              <th scope="col">{say("role")}</th>
              {columns.map(({ name, own }) => (
                <th key={name} scope="col">
                  {name} <ProblemCount paths={[[...scene, ...own]]} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {roles.map(({ value: row, label }) => (
              <tr key={row}>
                <th scope="row">{label}</th>
                {columns.map(({ name, tracks }, across) => {
                  const steps = listOf(valueAt(written, [...tracks, row])).map(summary);
                  return (
                    <td key={name}>
                      <button
                        type="button"
                        aria-pressed={across === at && row === role?.value}
                        onClick={() => show(`${across} ${row}`)}
                      >
                        {[...steps.entries()].map(([rank, step]) => (
                          <span key={rank}>{step}</span>
                        ))}
                        {steps.length === 0 && <small>{say("waits")}</small>}
                        <ProblemCount paths={[[...scene, ...tracks, row]]} />
                      </button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="vignette-tools">
        <button
          type="button"
          className="button"
          disabled={beats.length >= (rule.maxItems ?? Infinity)}
          onClick={() => arrange([...beats, NEW_BEAT], beats.length)}
        >
          <Plus />
          {say("new-beat")}
        </button>
        {at < beats.length &&
          tools.map(({ key, icon, able, use }) => (
            <button key={key} type="button" className="button quiet" disabled={!able} onClick={use}>
              {icon}
              {say(key)}
            </button>
          ))}
      </div>
      {at < beats.length && <Beat key={at} path={[...scene, ...column.own]} label={column.name} />}
      <ProblemsAt path={[...scene, ...column.tracks]} />
      {role && (
        <Track
          key={`${at} ${role.value}`}
          path={[...scene, ...column.tracks, role.value]}
          label={`${column.name} · ${role.label}`}
        />
      )}
    </Group>
  );
}

function Beat({ path, label }: { path: Path; label: string }) {
  const { say, field } = useLabels();
  const blanks = useRows([...path.slice(0, 2), "roles"]).map(({ value, label }) => `{{${value}}} (${label})`);
  return (
    <Group path={path} label={label}>
      <SceneField {...field("caption", path, "caption")} hint={`${say("blanks")} ${blanks.join(", ")}`} kind="words" />
      <div className="form-columns">
        <SceneField {...field("prop", path, "prop")} kind="prop" none={say("none")} />
        <SceneField {...field("limit", path, "seconds")} kind="seconds" />
      </div>
    </Group>
  );
}
