import { KINDS } from "../../../../shared/games/home-energy/phrases/things.ts";
import { SETTINGS, VOCABULARY } from "../../../../shared/games/home-energy/phrases/vignettes.ts";
import { Sections } from "../../../components/forms/sections.tsx";
import { useVignetteSections } from "../../../components/vignettes/sections.tsx";
import { Mission } from "./mission.tsx";
import { Residents } from "./residents.tsx";
import { SETTING_FIELDS, Setting } from "./setting.tsx";
import { Tables } from "./tables.tsx";
import { useLabels } from "./words.ts";

export function Editor() {
  const { say, inWords } = useLabels();
  const places = SETTINGS.map((kind) => ({ value: kind, label: inWords(KINDS[kind]) }));
  const vignettes = useVignetteSections({ vocabulary: VOCABULARY, places });
  return (
    <Sections
      sections={[
        { id: "mission", label: say("mission"), fields: ["title", "summary", "text", "mission"], content: <Mission /> },
        { id: "setting", label: say("setting"), fields: SETTING_FIELDS, content: <Setting /> },
        { id: "residents", label: say("residents"), fields: ["residents"], content: <Residents /> },
        ...vignettes,
        { id: "tables", label: say("tables"), fields: ["weathers", "tariffs"], content: <Tables /> },
      ]}
    />
  );
}
