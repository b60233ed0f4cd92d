import { Coins, Crosshair, Droplet, Eye, Footprints, type LucideIcon } from "lucide-react";
import { SIDE_COLOURS } from "../../../../shared/games/arena/backdrop.ts";
import { type Side, TRAITS, type Trait, type Traits } from "../../../../shared/games/arena/ruleset.ts";
import { seatColour } from "../../../components/seat-badge.tsx";
import { EMBLEMS } from "../art/places.ts";
import { useWording } from "../words/use-wording.ts";
import "./parts.css";

export const TRAIT_ICONS: Record<Trait, LucideIcon> = {
  cost: Coins,
  move: Footprints,
  sight: Eye,
  range: Crosshair,
  strength: Droplet,
};

export const sideColour = (side: Side) => seatColour({ colour: SIDE_COLOURS[side] });

export function Emblem({ side }: { side: Side }) {
  return (
    <svg className="arena-emblem" viewBox="-1 -1 2 2" aria-hidden="true" style={sideColour(side)}>
      <path d={EMBLEMS[side]} />
    </svg>
  );
}

/** What a patrol can do, in a few icons. */
export function TraitLine({ traits, priced = false }: { traits: Traits; priced?: boolean }) {
  const { say } = useWording();
  return (
    <span className="arena-traits">
      {TRAITS.filter((trait) => priced || trait !== "cost").map((trait) => {
        const Icon = TRAIT_ICONS[trait];
        return (
          <span key={trait} title={say(trait)}>
            <Icon role="img" aria-label={say(trait)} />
            {traits[trait]}
          </span>
        );
      })}
    </span>
  );
}
