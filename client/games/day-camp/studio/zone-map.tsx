import type { PointerEvent } from "react";
import { distanceBetween, type Point } from "../../../../shared/entity.ts";
import type { Json } from "../../../../shared/json.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import { fieldsOf, listOf, valueAt } from "../../../../shared/paths.ts";
import { useEditing, useValue } from "../../../components/forms/editing.ts";
import { useLabelsOf } from "../../../components/forms/labels.ts";
import { useRows } from "../../../components/forms/names.ts";
import { ruleAt } from "../../../components/forms/schema.ts";
import { pointsIn, tenths } from "./knock-ons.ts";
import "./zone-map.css";

// biome-ignore format: a table
const LABELS = {
  map: ["The grounds, with the zones on them", "Le terrain, et les zones qui s’y trouvent"],
  placed: ["Press or drag on the map to move the zone. The dashed ring is how far it calls people from.", "Appuyez ou glissez sur le plan pour déplacer la zone. Le cercle en tirets montre jusqu’où elle appelle."],
  roaming: ["This zone forms wherever its first role is. Press the map to give it a place.", "Cette zone se forme là où est son premier rôle. Appuyez sur le plan pour lui donner un lieu."],
} as const satisfies Record<string, Pair>;

const PLACE_METRES = 3.4;
/** Nearer than this to a place's middle, a zone snaps to it. */
const SNAP_METRES = 1;
const LINE_METRES = 1.2;

/** The grounds from above. A press moves `zone` there, as a shift from the nearest place. */
export function ZoneMap({ zone }: { zone: string }) {
  const { say } = useLabelsOf(LABELS);
  const { work, schema } = useEditing();
  const { value, set } = useValue(["zones", zone]);
  const pointAt = (...path: string[]) => pointsIn([valueAt(work.script, path)])[0];
  const [width, depth] = pointAt("size") ?? [0, 0];
  const places = useRows(["places"]).flatMap((place) => {
    const at = pointAt("places", place.value, "at");
    return at ? [{ ...place, at }] : [];
  });
  const zones = useRows(["zones"]).flatMap(({ value: id, label }) => {
    const given = (field: string): Json | undefined =>
      valueAt(work.script, ["zones", id, field]) ?? ruleAt(schema, ["zones", id, field]).default;
    const middle = places.find((place) => place.value === given("place"))?.at;
    const [x, z] = pointAt("zones", id, "offset") ?? [0, 0];
    const metres = (field: string) => Math.max(0, Number(given(field)) || 0);
    return middle
      ? [{ id, label, x: middle[0] + x, z: middle[1] + z, radius: metres("radius"), reach: metres("reach") }]
      : [];
  });
  const open = zones.find(({ id }) => id === zone);

  function place({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const to: Point = [Math.max(-width / 2, Math.min(x, width / 2)), Math.max(-depth / 2, Math.min(y, depth / 2))];
    const [nearest] = places.toSorted((a, b) => distanceBetween(a.at, to) - distanceBetween(b.at, to));
    if (!nearest) return;
    const isSnapped = distanceBetween(nearest.at, to) < SNAP_METRES;
    const offset = isSnapped ? [0, 0] : [tenths(to[0] - nearest.at[0]), tenths(to[1] - nearest.at[1])];
    set({ ...fieldsOf(value), place: nearest.value, offset }, true);
  }

  if (width <= 0 || depth <= 0) return null;
  return (
    <figure className="camp-zone-map">
      <svg
        role="img"
        aria-label={say("map")}
        viewBox={`${-width / 2} ${-depth / 2} ${width} ${depth}`}
        style={{ aspectRatio: width / depth }}
        onPointerDown={place}
        onPointerMove={(event) => event.buttons === 1 && place(event)}
      >
        {Object.entries(fieldsOf(valueAt(work.script, ["paths"]))).map(([id, corners]) => (
          <polyline key={id} points={pointsIn(listOf(corners)).join(" ")} />
        ))}
        {places.map(({ value: id, at: [x, z] }) => (
          <circle key={id} className="place" cx={x} cy={z} r={PLACE_METRES} />
        ))}
        {open && <circle className="reach" cx={open.x} cy={open.z} r={open.reach} />}
        {zones.map(({ id, x, z, radius }) => (
          <circle key={id} className={id === zone ? "zone open" : "zone"} cx={x} cy={z} r={radius} />
        ))}
        {places.map(({ value: id, label, at: [x, z] }) => (
          <text key={id} x={x} y={z - PLACE_METRES + LINE_METRES}>
            {label}
          </text>
        ))}
        {zones.map(({ id, label, x, z }, rank) => {
          const above = zones
            .slice(0, rank)
            .filter((other) => Math.abs(other.x - x) < 6 && Math.abs(other.z - z) < LINE_METRES);
          return (
            <text key={id} className={id === zone ? "zone open" : "zone"} x={x} y={z + LINE_METRES * above.length}>
              {label}
            </text>
          );
        })}
      </svg>
      <figcaption className="soft small">{say(open ? "placed" : "roaming")}</figcaption>
    </figure>
  );
}
