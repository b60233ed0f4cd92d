import { RESERVED_IDS } from "../../../../shared/games/day-camp/vocabulary.ts";
import { fieldsOf, valueAt } from "../../../../shared/paths.ts";
import { useEditing } from "../../../components/forms/editing.ts";

/** Children, counsellors, activities and fears share their ids with each other and with the game's own words. */
export function useTakenIds(): string[] {
  const { script } = useEditing().work;
  const tables = ["children", "counsellors", "activities", "fears"];
  return [...RESERVED_IDS, ...tables.flatMap((table) => Object.keys(fieldsOf(valueAt(script, [table]))))];
}
