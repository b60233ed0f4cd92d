import { Lock, TriangleAlert } from "lucide-react";
import { useText } from "../../../texts/use-text.ts";
import type { CampProps } from "../props.ts";
import { Bushes } from "../search/search.tsx";
import { ringOf } from "../vignettes/clearing.ts";
import { mazeOn } from "./grounds.ts";

/** More speech bubbles than this would hide the faces. */
const MOST_BUBBLES = 3;
const MAZE_SIGN_METRES = 1;

type Props = Pick<CampProps, "backdrop" | "view"> & { selected: string | null; hovered: string | undefined };

/** The words on the camp: the places' signs, names, and what people say. `pins.ts` puts them in place. */
export function Captions({ backdrop, view, selected, hovered }: Props) {
  const words = useText();
  const closures = view.entities.find((entity) => entity.kind === "camp")?.data.unavailable ?? {};
  const figures = view.entities.flatMap(({ kind, data }) => (kind === "figure" ? [data] : []));
  const search = view.entities.find((entity) => entity.kind === "search")?.data;
  const maze = mazeOn(backdrop);
  const isNamed = (who: string) => who === selected || who === hovered;
  const lines = view.entities.flatMap(({ kind, data }) => (kind === "line" ? [data] : []));
  // A chorus gets one bubble.
  const voices = [...new Map(lines.map((line) => [words(line.words), line.who]))];
  const speakers = figures
    .filter(({ who, says }) => says !== null && !lines.some((line) => line.who === who))
    .sort((a, b) => Number(isNamed(b.who)) - Number(isNamed(a.who)) || b.strength - a.strength)
    .slice(0, Math.max(1, MOST_BUBBLES - voices.length));

  return (
    <>
      {backdrop.places.map(({ id, name }) => {
        const closure = closures[id];
        return (
          <span key={id} className="world-sign" data-sign={id} data-closure={closure}>
            {closure && (closure === "wrecked" ? <TriangleAlert /> : <Lock />)}
            {words(name)}
            {closure && <small>{words({ key: `world.${closure}` })}</small>}
          </span>
        );
      })}
      {maze && (
        <span className="world-sign" data-at={[maze.at[0], maze.at[1] - MAZE_SIGN_METRES].join()}>
          {words(maze.name)}
        </span>
      )}
      {search && <Bushes search={search} />}
      {backdrop.characters
        .filter(({ id }) => isNamed(id))
        .map(({ id, name }) => (
          <span key={id} className="world-name" data-under={id} data-selected={id === selected || undefined}>
            {words(name)}
          </span>
        ))}
      {view.entities.map(
        ({ id, kind, data }) =>
          kind === "vignette" && (
            <span key={id} className="world-caption" data-scene={[...data.at, ...ringOf(data)].join()}>
              <b>{words(data.name)}</b> {words(data.caption)}
            </span>
          ),
      )}
      {voices.map(([line, who]) => (
        <span key={who} className="world-bubble" data-over={who}>
          {line}
        </span>
      ))}
      {speakers.map(({ who, says }) => (
        <span key={who} className="world-bubble" data-over={who}>
          {words({ key: says as string })}
        </span>
      ))}
    </>
  );
}
