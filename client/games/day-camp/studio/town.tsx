import type { Pair } from "../../../../shared/pairs.ts";
import type { Path } from "../../../../shared/problem.ts";
import { useValue } from "../../../components/forms/editing.ts";
import { ChoiceField, NumberField, SwitchField, TextField } from "../../../components/forms/fields.tsx";
import { useLabelsOf } from "../../../components/forms/labels.ts";
import { ListField, RowsField } from "../../../components/forms/tables.tsx";

// biome-ignore format: a table
const LABELS = {
  add: ["Add a town to walk through", "Ajouter une ville à traverser"],
  remove: ["Remove the town", "Retirer la ville"],
  destination: ["Where the walk leads", "But de la sortie"],
  passers: ["Passers-by near the group", "Passants autour du groupe"],
  streets: ["Streets, in the order that they are crossed", "Rues, dans l’ordre des traversées"],
  "streets.hint": ["A day has an outing once you give it an hour, under Days.", "Un jour a une sortie dès que vous lui donnez une heure, dans Jours."],
  "new-street": ["New street", "Nouvelle rue"],
  practice: ["For practice, with advice and no score", "Pour l’essai, avec conseils et sans note"],
  walk: ["Walk before it", "Marche pour y arriver"],
  sight: ["On the way", "En chemin"],
  none: ["Nothing", "Rien"],
  leeway: ["Time to decide", "Temps pour décider"],
  "leeway.hint": ["In the safe gap that is sure to come.", "Dans le créneau sûr qui finit toujours par venir."],
  lanes: ["Lanes, from the near kerb", "Voies, depuis le trottoir de départ"],
  "new-lane": ["Add a lane", "Ajouter une voie"],
  kind: ["Traffic", "Véhicules"],
  from: ["Coming from", "Venant de"],
  kmh: ["Speed", "Vitesse"],
  flow: ["Vehicles an hour", "Véhicules par heure"],
} as const satisfies Record<string, Pair>;

const KINDS: Record<string, Pair> = { car: ["Cars", "Voitures"], bicycle: ["Bicycles", "Vélos"] };
const SIDES: Record<string, Pair> = { left: ["The left", "La gauche"], right: ["The right", "La droite"] };
const SIGHTS: Record<string, Pair> = {
  ices: ["An ice-cream stall", "Un marchand de glaces"],
  dog: ["A dog", "Un chien"],
  busker: ["A drummer", "Un tambour"],
  fountain: ["A fountain", "Une fontaine"],
};

const TOWN = ["town"];
const NEW_LANE = { kind: "car", from: "left", kmh: 30, perHour: 400 };
const NEW_STREET = { lanes: [NEW_LANE, { ...NEW_LANE, from: "right" }] };
const NEW_TOWN = {
  destination: { en: "The museum", fr: "Le musée" },
  streets: { high: { name: { en: "High Street", fr: "Grand-Rue" }, ...NEW_STREET } },
};

export function Town() {
  const { say, field } = useLabelsOf(LABELS);
  const { value, set } = useValue(TOWN);
  return (
    <>
      {value && (
        <>
          <TextField {...field("destination", TOWN, "destination")} />
          <NumberField {...field("passers", TOWN, "passersBy")} />
          <RowsField
            {...field("streets", TOWN, "streets")}
            add={say("new-street")}
            fresh={() => NEW_STREET}
            nameAt={["name"]}
          >
            {(street) => <Street path={street} />}
          </RowsField>
        </>
      )}
      <button type="button" className={value ? "button quiet" : "button"} onClick={() => set(value ? null : NEW_TOWN)}>
        {say(value ? "remove" : "add")}
      </button>
    </>
  );
}

function Street({ path }: { path: Path }) {
  const { say, field, options } = useLabelsOf(LABELS);
  return (
    <>
      <SwitchField {...field("practice", path, "practice")} />
      <div className="form-columns">
        <NumberField {...field("walk", path, "walk")} unit="m" />
        <ChoiceField {...field("sight", path, "sight")} options={options(SIGHTS)} none={say("none")} />
        <NumberField {...field("leeway", path, "leeway")} unit="s" />
      </div>
      <ListField {...field("lanes", path, "lanes")} add={say("new-lane")} fresh={() => NEW_LANE}>
        {(lane) => (
          <div className="form-columns">
            <ChoiceField {...field("kind", lane, "kind")} options={options(KINDS)} />
            <ChoiceField {...field("from", lane, "from")} options={options(SIDES)} />
            <NumberField {...field("kmh", lane, "kmh")} unit="km/h" />
            <NumberField {...field("flow", lane, "perHour")} />
          </div>
        )}
      </ListField>
    </>
  );
}
