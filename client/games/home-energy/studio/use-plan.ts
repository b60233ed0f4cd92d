import type { PlanChoices } from "../../../../shared/games/home-energy/plan.ts";
import { useEditing } from "../../../components/forms/editing.ts";
import type { Option } from "../../../components/forms/names.ts";
import { useText } from "../../../texts/use-text.ts";

/** The bedrooms and the doors of the home that the work is set in. */
export function usePlan(): Record<keyof PlanChoices, Option[]> {
  const words = useText();
  const { bedrooms = [], doors = [] } = useEditing().found as Partial<PlanChoices>;
  const options = (named: PlanChoices["doors"]) => named.map(({ id, name }) => ({ value: id, label: words(name) }));
  return { bedrooms: options(bedrooms), doors: options(doors) };
}
