import type { Backdrop } from "../../../../shared/games/day-camp/backdrop.ts";
import { REFUGE } from "../../../../shared/games/day-camp/drill.ts";
import { GOLD, INK, mix, WHITE } from "../figure/colour.ts";
import type { Pen } from "../figure/pen.ts";
import { stream, swing } from "../figure/stance.ts";
import type { CampProps } from "../props.ts";
import { ACROSS, DEEP, spotOf } from "../scene/projection.ts";

const SAFE_GREEN = "#1f9d55";

/** While the alarm rings: smoke and a bell over one place, and a ring round the gate. */
export function paintDrill(pen: Pen, { places }: Backdrop, entities: CampProps["view"]["entities"], seconds: number) {
  const drill = entities.find((entity) => entity.kind === "drill")?.data;
  if (!drill || drill.report) return;
  for (const { id, at, radius } of places) {
    if (id === drill.place) pen.at(...spotOf(at), () => paintSmoke(pen, seconds));
    if (id !== REFUGE) continue;
    const ring = (colour: string, width: number) =>
      pen.ring(...spotOf([at[0], at[1] + 0.6]), radius * ACROSS * 1.45, radius * DEEP * 1.05, colour, width);
    ring(WHITE, 8);
    ring(SAFE_GREEN, 4.5 + swing(seconds, 1));
  }
}

function paintSmoke(pen: Pen, seconds: number): void {
  for (const side of [-1, 0, 1])
    stream(pen, seconds + side * 0.9, 0.3, 4, (share, index) => {
      const [x, y, size] = [side * 48 + share * 40 + swing(share + index, 1) * 8, -45 - share * 120, 13 + share * 20];
      const puffs = [
        [x - size * 0.7, y + 4, size * 0.7],
        [x + size * 0.7, y + 5, size * 0.65],
        [x, y, size],
      ] as const;
      pen.faded(0.9, () => pen.puffs(puffs, index % 2 ? "#8f9098" : mix("#8f9098", WHITE, 0.4)));
    });
  const bell = () => {
    pen.disc(0, 31, 4.5, INK);
    pen.shape("M0 0Q13 0 14 18Q15 24 20 29H-20Q-15 24-14 18Q-13 0 0 0Z", GOLD);
  };
  pen.at(-92, -92, bell, { turn: swing(seconds, 2) * 0.45 });
}
