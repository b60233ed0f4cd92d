import { createContext, type ReactNode, use, useMemo } from "react";
import type { Action } from "../../../shared/games/day-camp/actions.ts";
import { type Backdrop, type Character, DIRECTOR } from "../../../shared/games/day-camp/backdrop.ts";
import type { Group } from "../../../shared/games/day-camp/entities.ts";
import { Picking } from "../../stage/picking.ts";
import { setSelected } from "./selection.ts";

type Props = { backdrop: Backdrop; seat?: string | null; act?: ((action: Action) => void) | undefined };

function viewerOf({ backdrop, seat = null, act }: Props, pick: ((entity: string) => unknown) | undefined) {
  const characters = new Map(backdrop.characters.map((character) => [character.id, character]));
  const directs = act !== undefined && seat === DIRECTOR;
  const reaches = (group: Group["data"] | undefined) =>
    act !== undefined && group !== undefined && (directs || group.counsellor === seat);
  return {
    backdrop,
    seat,
    /** Whether the viewer can act at all, and whether as the director. */
    acts: act !== undefined,
    directs,
    act: (action: Action) => act?.(action),
    character: (id: string) => characters.get(id) as Character,
    /** The director reaches every group, and a counsellor their own. */
    reaches,
    /** The director proposes an activity, whereas a counsellor simply leads it. */
    plan: (counsellor: string, activity: string | null) =>
      act?.(directs ? { type: "propose", counsellor, activity } : { type: "lead", activity }),
    /** Opens someone's sheet. Looking at a child within reach is watching them. */
    select(who: string | null, groups: readonly Group["data"][]) {
      setSelected(who);
      // Reading a mind in the debugger must not also be a move in the game.
      if (pick) return void pick(`figure:${who}`);
      if (who !== null && reaches(groupOf(groups, who)) && characters.get(who)?.role === "child") {
        act?.({ type: "watch", child: who });
      }
    },
  };
}

/** The group that someone belongs to or leads. */
export const groupOf = (groups: readonly Group["data"][], who: string) =>
  groups.find(({ counsellor, children }) => counsellor === who || children.includes(who));

export type Viewer = ReturnType<typeof viewerOf>;

const Context = createContext<Viewer | null>(null);

/** Who is looking at which camp, and what they may do. It changes rarely, unlike the picture. */
export function ViewerProvider({ backdrop, seat, act, children }: Props & { children: ReactNode }) {
  const pick = use(Picking)?.pick;
  const viewer = useMemo(() => viewerOf({ backdrop, seat, act }, pick), [backdrop, seat, act, pick]);
  return <Context value={viewer}>{children}</Context>;
}

export const useViewer = () => use(Context) as Viewer;
