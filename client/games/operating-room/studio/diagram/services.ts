import type ElementFactory from "bpmn-js/lib/features/modeling/ElementFactory";
import type Modeling from "bpmn-js/lib/features/modeling/Modeling";
import type { Shape } from "bpmn-js/lib/model/Types";
import type Canvas from "diagram-js/lib/core/Canvas";
import type ElementRegistry from "diagram-js/lib/core/ElementRegistry";
import type EventBus from "diagram-js/lib/core/EventBus";
import type AutoPlace from "diagram-js/lib/features/auto-place/AutoPlace";
import type Overlays from "diagram-js/lib/features/overlays/Overlays";
import type Rules from "diagram-js/lib/features/rules/Rules";
import type Selection from "diagram-js/lib/features/selection/Selection";

/** bpmn-js hands out its parts by name. These are the ones in use here, some with truer types than its own. */
export type Services = {
  autoPlace: AutoPlace;
  bpmnReplace: { replaceElement(shape: Shape, target: { type: string }): Shape };
  canvas: Canvas;
  directEditing: { complete(): void; isActive(): boolean };
  elementFactory: ElementFactory;
  elementRegistry: ElementRegistry;
  eventBus: EventBus;
  modeling: Modeling;
  overlays: Overlays;
  rules: Rules;
  selection: Selection;
  spaceTool: {
    calculateAdjustments(
      shapes: Shape[],
      axis: "x",
      by: number,
      from: number,
    ): { movingShapes: Shape[]; resizingShapes: Shape[] };
  };
};
