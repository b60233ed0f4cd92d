import { VOCABULARY } from "../../../../shared/games/day-camp/phrases/vignettes.ts";
import { useRows } from "../../../components/forms/names.ts";
import { useVignetteSections } from "../../../components/vignettes/sections.tsx";
import { Usage } from "./goals.tsx";
import { ZoneMap } from "./zone-map.tsx";

/** The pages of scenes and zones. A new zone starts on the green, which every camp has. */
export function useSceneSections() {
  return useVignetteSections({
    vocabulary: VOCABULARY,
    places: useRows(["places"]).sort((a, b) => Number(b.value === "green") - Number(a.value === "green")),
    map: (zone) => <ZoneMap zone={zone} />,
    summary: (zone) => <Usage goal={`zone:${zone}`} />,
  });
}
