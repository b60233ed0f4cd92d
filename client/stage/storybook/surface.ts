import Phaser from "phaser";
import type { Framing } from "./framing.ts";
import { Pen } from "./pen.ts";

/** A machine without a GPU fills every pixel by hand, so a dense screen gets no more than this many. */
const MOST_PIXELS = 2_400_000;

/** A Phaser object that paints itself with a pen, in the picture's units. */
export class Drawing extends Phaser.GameObjects.Extern {
  constructor(
    scene: Phaser.Scene,
    private readonly paint: (pen: Pen) => void,
  ) {
    super(scene);
    scene.add.existing(this);
  }

  renderCanvas(renderer: Phaser.Renderer.Canvas.CanvasRenderer, _: this, camera: Phaser.Cameras.Scene2D.Camera): void {
    const context = renderer.currentContext;
    context.save();
    Phaser.GameObjects.GetCalcMatrix(this, camera).calc.setToContext(context);
    this.paint(new Pen(context));
    context.restore();
  }
}

/** A Phaser game on the Canvas renderer, which needs no GPU. It fills an element and draws only when asked. */
export class Surface {
  /** The canvas's pixels for each of the page's, along one side. */
  density = 1;

  private constructor(readonly scene: Phaser.Scene) {}

  static open(element: HTMLElement): Promise<Surface> {
    return new Promise((resolve) => {
      new Phaser.Game({
        type: Phaser.CANVAS,
        parent: element,
        width: 2,
        height: 2,
        // Unpainted, the canvas is black. The first `aim` shows it.
        canvasStyle: "visibility: hidden",
        banner: false,
        autoFocus: false,
        audio: { noAudio: true },
        input: { keyboard: false, mouse: false, touch: false },
        fps: { smoothStep: false },
        render: { clearBeforeRender: false, roundPixels: false },
        scale: { expandParent: false },
        scene: {
          create(this: Phaser.Scene) {
            resolve(new Surface(this));
          },
        },
      });
    });
  }

  /** Sizes the canvas and points the camera. `jolt` shakes it sideways. */
  aim({ width, height, scale, view }: Framing, jolt: number): void {
    const { game, cameras } = this.scene;
    this.density = Math.max(1, Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height))));
    const [across, down] = [Math.round(width * this.density), Math.round(height * this.density)];
    if (game.canvas.width !== across || game.canvas.height !== down) {
      game.scale.resize(across, down);
      cameras.main.setSize(across, down);
      game.canvas.removeAttribute("style");
    }
    cameras.main.setZoom(scale * this.density).centerOn(view.left + view.width / 2 + jolt, view.top + view.height / 2);
  }

  draw(): void {
    this.scene.game.loop.sleep();
    this.scene.game.loop.tick();
  }

  close(): void {
    // A game is destroyed at its next step.
    this.scene.game.destroy(true);
    this.scene.game.loop.tick();
  }
}
