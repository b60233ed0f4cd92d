import type { ComponentProps } from "react";
import type { Section } from "../forms/sections.tsx";
import { Scenes } from "./scenes.tsx";
import { useLabels } from "./words.ts";
import { Zones } from "./zones.tsx";

/** The two pages of an editor whose game has scenes of life. */
export function useVignetteSections(props: ComponentProps<typeof Zones>): Section[] {
  const { say } = useLabels();
  return [
    { id: "scenes", label: say("scenes"), fields: ["scenes"], content: <Scenes vocabulary={props.vocabulary} /> },
    { id: "zones", label: say("zones"), fields: ["zones"], content: <Zones {...props} /> },
  ];
}
