export type SeatId = string;

/** Who may receive an entity, an event or a finding. Nothing is public by default. */
export type Audience = "everyone" | "instructor" | readonly SeatId[];

/** A point of view. A spectator sees what is public, the gallery what any seat does, and an instructor all. */
export type Viewer = "spectator" | "gallery" | "instructor" | { seat: SeatId };

export function sees(viewer: Viewer, { audience }: { audience: Audience }): boolean {
  if (viewer === "instructor" || audience === "everyone") return true;
  if (viewer === "spectator" || audience === "instructor") return false;
  return viewer === "gallery" ? audience.length > 0 : audience.includes(viewer.seat);
}
