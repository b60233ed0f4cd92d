import { FACE_AT_REST } from "../../../../shared/affect.ts";
import type { Seen } from "../../../../shared/entity.ts";
import type { Backdrop, Character } from "../../../../shared/games/day-camp/backdrop.ts";
import type { CampEntity } from "../../../../shared/games/day-camp/entities.ts";
import { parentOf } from "../../../../shared/games/day-camp/vignettes.ts";
import { darker } from "../figure/colour.ts";

/** Above this smile a parent waves. */
const GLAD = 0.35;

/** The backdrop with a parent for each child, who takes after them. */
export function withParents(backdrop: Backdrop): Backdrop {
  const parents = backdrop.characters.flatMap(({ parent, id, blurb, look, personality }): Character[] => {
    if (!parent) return [];
    const grown = { ...look, clothes: darker(look.clothes, 0.25) };
    return [{ id: parentOf(id), role: "counsellor", name: parent, blurb, look: grown, personality }];
  });
  return { ...backdrop, characters: [...backdrop.characters, ...parents] };
}

/** Parents are staged and drawn as any figure is. */
export function asFigure(entity: Seen<CampEntity>): Seen<CampEntity> {
  if (entity.kind !== "parent") return entity;
  const { child, smile } = entity.data;
  return {
    ...entity,
    kind: "figure",
    data: {
      who: parentOf(child),
      pose: smile > GLAD ? "wave" : "idle",
      place: null,
      face: { ...FACE_AT_REST, smile, slant: Math.max(0, -smile) },
      emotion: null,
      strength: 0,
      surge: 0,
      toy: null,
      towards: child,
      says: null,
    },
  };
}

/** Pointing at a parent is pointing at their child. */
export const childFor = (who: string): string => who.replace(parentOf(""), "");
