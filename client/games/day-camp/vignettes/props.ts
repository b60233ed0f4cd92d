import type { Playing, Prop } from "../../../../shared/games/day-camp/vignettes.ts";
import { BLUE, DARK_WOOD, GOLD, PINK, RED, WHITE, WOOD } from "../figure/colour.ts";
import type { Pen } from "../figure/pen.ts";
import { cycle, type Spot, stream } from "../figure/stance.ts";
import { TOY_ART } from "../figure/toys.ts";
import { bunting, flame, post, smoke, spaced } from "../scene/places/furnishings.ts";
import { shadow } from "../scene/plants.ts";
import { spotOf } from "../scene/projection.ts";
import { ringOf } from "./clearing.ts";

/** The colour of a scene's caption. */
const VIOLET = "#6a3b9c";
const PASS = { hertz: 0.9, hands: 24, height: 46 };

/** Each about the scene's middle. */
const PROP_ART: Record<Prop, (pen: Pen, seconds: number) => void> = {
  campfire(pen, seconds) {
    pen.glow(0, -8, 78, "#ffb347", 0.55);
    for (const angle of spaced(0, Math.PI * 2, 10).slice(1))
      pen.oval(Math.cos(angle) * 21, Math.sin(angle) * 9, 5.5, 3.8, "#a9a9a2");
    pen.rod("M-14 2L13-5M-13-5L14 2", DARK_WOOD, 5);
    flame(pen, -6, -1, 0.9, seconds + 0.4);
    flame(pen, 2, 0, 1.4, seconds);
    smoke(pen, 0, -36, seconds);
  },
  cake(pen, seconds) {
    shadow(pen, 0, 8, 30);
    for (const x of [-20, 20]) post(pen, x, 9, 14);
    pen.box(-28, -9, 56, 6, WOOD);
    bunting(pen, -27, 27, -4);
    pen.box(-18, -22, 36, 13, PINK, 3);
    pen.box(-12, -32, 24, 10, WHITE, 3);
    pen.line("M-16-19q4 5 8 0t8 0t8 0t8 0", WHITE, 2.4);
    for (const x of [-7, 0, 7]) {
      pen.rod(`M${x}-33v-5`, BLUE, 1.6);
      flame(pen, x, -39, 0.28, seconds + x);
    }
    pen.mirrored(() =>
      stream(pen, seconds, 0.5, 4, (share, index) =>
        pen.flat.star(16 + index * 9 + share * 8, -52 + share * 44, 3.5, [RED, GOLD, BLUE, WHITE][index] as string),
      ),
    );
  },
  ball: (pen) => pen.at(0, -9, () => TOY_ART.ball(pen), { scale: 1.3 }),
};

/** `catchers` are the feet of those in the cast who stand ready for a ball. Between two or more, it is in the air. */
type Staged = { scene: Playing["data"]; catchers: readonly Spot[]; seconds: number; scale: number };

const isInPlay = ({ scene, catchers }: Staged) => scene.prop === "ball" && catchers.length > 1;

/** Under the figures: the scene's ring, and its prop. */
export function paintSet(pen: Pen, staged: Staged): void {
  const { scene, seconds, scale } = staged;
  const [x, y] = spotOf(scene.at);
  pen.faded(0.4, () => pen.flat.oval(x, y, ...ringOf(scene), WHITE));
  pen.ring(x, y, ...ringOf(scene), VIOLET, 3.5);
  const art = scene.prop && !isInPlay(staged) && PROP_ART[scene.prop];
  if (art) pen.at(x, y, () => art(pen, seconds), { scale });
}

/** Over the figures: the ball, from one catcher to the next. */
export function paintPass(pen: Pen, staged: Staged): void {
  if (!isInPlay(staged)) return;
  const { catchers, seconds, scale } = staged;
  const [pass, share] = [Math.floor(seconds * PASS.hertz), cycle(seconds, PASS.hertz)];
  const [from, to] = [pass, pass + 1].map((at) => catchers[at % catchers.length]) as [Spot, Spot];
  const [x, y] = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  shadow(pen, x, y, 8);
  const height = (PASS.hands + 4 * PASS.height * share * (1 - share)) * scale;
  pen.at(x, y - height, () => TOY_ART.ball(pen), { turn: seconds * 5, scale: 1.3 * scale });
}
