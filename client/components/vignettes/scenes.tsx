import type { Json } from "../../../shared/json.ts";
import { fieldsOf, valueAt } from "../../../shared/paths.ts";
import type { Path } from "../../../shared/problem.ts";
import { PARAMETER_KINDS, type ParameterKind, type Vocabulary } from "../../../shared/vignettes.ts";
import { useValue } from "../forms/editing.ts";
import { Menu } from "../forms/menu.tsx";
import { ProblemsAt } from "../forms/problems.tsx";
import { RowsField } from "../forms/tables.tsx";
import { Roles } from "./roles.tsx";
import { Timeline } from "./timeline.tsx";
import { ValueField } from "./values.tsx";
import { Speaking } from "./vocabulary.tsx";
import { useLabels } from "./words.ts";

/** It can be placed and played as it stands, in any game. */
const NEW_SCENE = {
  roles: {
    first: { name: { en: "First to come", fr: "Arrive d’abord" }, kind: "main" },
    others: { name: { en: "The others", fr: "Les autres" }, kind: "supporting", count: 3 },
  },
  timeline: [
    {
      caption: { en: "People gather round {{first}}.", fr: "On se rassemble autour de {{first}}." },
      tracks: {
        first: [{ do: "walk" }, { do: "say", words: { en: "Hello!", fr: "Bonjour !" }, seconds: 3 }],
        others: [{ do: "walk" }],
      },
    },
  ],
};

export const parameterKindOf = (parameter: Json | undefined) =>
  Object.keys(PARAMETER_KINDS).find((kind) => kind === fieldsOf(parameter).kind) as ParameterKind | undefined;

/** The page of a game's library of scenes. */
export function Scenes({ vocabulary }: { vocabulary: Vocabulary }) {
  const { say, field } = useLabels();
  const placed = Object.values(fieldsOf(useValue(["zones"]).value)).map((zone) => valueAt(zone, ["scene"]));
  return (
    <Speaking vocabulary={vocabulary}>
      <RowsField
        {...field("scenes", ["scenes"])}
        add={say("new-scene")}
        fresh={() => NEW_SCENE}
        summary={(id) => !placed.includes(id) && <span className="chip">{say("unplaced")}</span>}
      >
        {(scene) => (
          <>
            <Roles scene={scene} />
            <Timeline scene={scene} />
            <RowsField
              {...field("parameters", scene, "parameters")}
              add={say("new-parameter")}
              fresh={() => ({ kind: "words" })}
            >
              {(parameter) => <Parameter path={parameter} />}
            </RowsField>
          </>
        )}
      </RowsField>
    </Speaking>
  );
}

function Parameter({ path }: { path: Path }) {
  const { say, field, options } = useLabels();
  const { value, set } = useValue(path);
  const kind = parameterKindOf(value);
  const { default: _ofTheOldKind, ...kept } = fieldsOf(value);
  return (
    <>
      <Menu
        label={say("kind")}
        value={kind}
        options={options(PARAMETER_KINDS)}
        onChange={(picked) => set({ ...kept, kind: picked })}
      />
      <ProblemsAt path={[...path, "kind"]} deep />
      {kind && <ValueField {...field("default", path, "default")} kind={kind} none={say("none")} />}
    </>
  );
}
