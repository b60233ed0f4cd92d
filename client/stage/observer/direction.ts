import { createContext } from "react";
import type { Shot } from "../../../shared/observer/grid.ts";
import type { HeatPicture } from "./heat-picture.ts";

/** What the automatic observer asks of a stage. A stage that is played has none. */
export interface Direction {
  /** For this frame. Each is undefined while it is switched off. The picture is the same object until it changes. */
  frame(): { shot: Shot | undefined; heat: HeatPicture | undefined };
  /** The viewer has taken the camera. */
  giveWay(): void;
  /** Absent on a bare stage, which has no controls at all and cannot be taken. */
  switches?: Record<"automatic" | "heatMap", { on: boolean; set(on: boolean): void }>;
}

export const DirectionContext = createContext<Direction | undefined>(undefined);

export const isBare = (direction: Direction | undefined): boolean => direction !== undefined && !direction.switches;
