import type { Element } from "bpmn-js/lib/model/Types";
import { getBBox } from "diagram-js/lib/util/Elements";
import type { Services } from "./services.ts";

/** In pixels. The palette stands on the left, and the hint and the watermark at the bottom. */
const MARGIN = { left: 120, right: 30, top: 20, bottom: 70 };
/** Below this, labels cannot be read. */
const LEGIBLE_ZOOM = 0.75;
const ZOOM = { least: 0.1, most: 3, step: 1.3 };

type View = { sheet: string; x: number; y: number; width: number; height: number };

/** Which part of a diagram is in sight. */
export class Lookout {
  constructor(
    container: HTMLElement,
    private readonly canvas: Services["canvas"],
  ) {
    // bpmn-js follows only the mouse.
    let last: PointerEvent | undefined;
    container.onpointerdown = (event) => {
      last = event;
    };
    container.onpointermove = (event) => {
      if (event.pointerType !== "touch" || last?.pointerId !== event.pointerId) return;
      canvas.scroll({ dx: event.clientX - last.clientX, dy: event.clientY - last.clientY });
      last = event;
    };
  }

  get view(): View {
    const { x, y, width, height } = this.canvas.viewbox();
    return { sheet: this.canvas.getRootElement().id, x, y, width, height };
  }

  set view({ sheet, ...box }: View) {
    const root = this.canvas.findRoot(sheet);
    if (root) this.canvas.setRootElement(root);
    this.canvas.viewbox(box);
  }

  /** All of the diagram, or its beginning where all would be too small to read. */
  fit(leastZoom = LEGIBLE_ZOOM): void {
    this.canvas.resized();
    const { inner, outer } = this.canvas.viewbox();
    const across = outer.width - MARGIN.left - MARGIN.right;
    const down = outer.height - MARGIN.top - MARGIN.bottom;
    const zoom = Math.max(leastZoom, Math.min(1, across / inner.width, down / inner.height));
    this.canvas.viewbox({
      x: inner.x - MARGIN.left / zoom,
      y: inner.y - (MARGIN.top + Math.max(0, down - inner.height * zoom) / 2) / zoom,
      width: outer.width / zoom,
      height: outer.height / zoom,
    });
  }

  showAll(): void {
    this.fit(ZOOM.least);
  }

  zoom(way: "in" | "out"): void {
    const zoom = this.canvas.zoom() * (way === "in" ? ZOOM.step : 1 / ZOOM.step);
    this.canvas.zoom(Math.max(ZOOM.least, Math.min(ZOOM.most, zoom)));
  }

  /** On whichever sheet it is. A lane or a long arrow is not scrolled to, since it may never fit. */
  turnTo(element: Element | undefined): void {
    this.canvas.resized();
    const sheet = element && this.canvas.findRoot(element);
    if (!element || !sheet) return;
    if (sheet !== this.canvas.getRootElement()) this.canvas.setRootElement(sheet);
    if (getBBox(element).width > this.canvas.viewbox().width / 2) return;
    this.canvas.scrollToElement(element, { left: MARGIN.left, right: 100, top: 20, bottom: 50 });
  }
}
