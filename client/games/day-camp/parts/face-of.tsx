import { pictureOf } from "../../../../shared/games/day-camp/picture.ts";
import type { CampProps } from "../props.ts";
import { ViewerProvider } from "../viewer.tsx";
import { Avatar } from "./avatar.tsx";

/** The live face of the character whose figure is `entity`. */
export function Portrait({ backdrop, view, entity }: CampProps & { entity: string }) {
  const who = entity.replace("figure:", "");
  return (
    <ViewerProvider backdrop={backdrop}>
      <Avatar who={who} size={56} face={pictureOf(view.entities, null)?.figures.get(who)?.face} />
    </ViewerProvider>
  );
}
