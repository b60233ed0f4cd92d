import { useState } from "react";
import { isSameCell } from "../../../shared/games/arena/field.ts";
import { otherSide } from "../../../shared/games/arena/ruleset.ts";
import type { Board } from "./use-board.ts";
import type { Wording } from "./words/use-wording.ts";

const DISMISSED = "understudy.arena-coach";

/** What a newcomer should do next. It follows from the board, so no step can be missed or come twice. */
export function adviceOn({ own, plays, ready, recruitable, choices, child, match }: Board): Wording | undefined {
  if (!own || match.result) return undefined;
  if (!plays) return match.turn === own.side ? undefined : "coach.wait";
  if (child?.carrying && child.canMove) return "coach.home";
  const theirs = match.flags[otherSide(own.side)];
  if (!theirs.carried && choices?.stops.some(({ at }) => isSameCell(at, theirs.at))) return "coach.flag";
  if (choices?.shots.length) return "coach.throw";
  if (choices?.stops.length) return "coach.walk";
  if (ready.length > 0 && match.flags[own.side].carried) return "coach.chase";
  if (ready.some(({ carrying }) => carrying) && theirs.carried) return "coach.home";
  if (ready.length > 0 && own.rivals.length > 0) return "coach.gang";
  const holdsMost = 2 * match.posts.filter(({ owner }) => owner === own.side).length > match.posts.length;
  if (ready.length > 0) return holdsMost && !theirs.carried ? "coach.raid" : "coach.select";
  if (recruitable.length === 0) return "coach.end";
  return own.children.length === 0 ? "coach.recruit" : "coach.more";
}

/** The coach speaks until it is dismissed, which the device remembers. */
export function useCoach(board: Board): { advice: Wording | undefined; dismiss(): void } {
  const [isWanted, setWanted] = useState(() => localStorage.getItem(DISMISSED) === null);
  return {
    advice: isWanted ? adviceOn(board) : undefined,
    dismiss() {
      localStorage.setItem(DISMISSED, "dismissed");
      setWanted(false);
    },
  };
}
