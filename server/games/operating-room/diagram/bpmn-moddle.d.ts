/** The package ships no types for its entry point. These are the parts of its model that the reader uses. */
declare module "bpmn-moddle" {
  export type Bounds = { x: number; y: number; width: number; height: number };

  export interface Element {
    $type: string;
    $instanceOf(type: string): boolean;
    $parent?: Element;
    id?: string;
    name?: string;
    rootElements?: Element[];
    diagrams?: {
      plane?: { planeElement?: { bpmnElement?: Element; bounds?: Bounds; waypoint?: { x: number; y: number }[] }[] };
    }[];
    participants?: Element[];
    processRef?: Element;
    messageFlows?: Element[];
    flowElements?: Element[];
    laneSets?: Element[];
    lanes?: Element[];
    childLaneSet?: Element;
    flowNodeRef?: Element[];
    sourceRef?: Element;
    targetRef?: Element;
    default?: Element;
    conditionExpression?: { body?: string };
    eventDefinitions?: Element[];
    eventDefinitionRef?: Element[];
    loopCharacteristics?: Element;
    isForCompensation?: boolean;
    triggeredByEvent?: boolean;
    calledElement?: string;
    attachedToRef?: Element;
    cancelActivity?: boolean;
    isInterrupting?: boolean;
    parallelMultiple?: boolean;
    testBefore?: boolean;
    loopMaximum?: number;
    loopCardinality?: { body?: string };
    signalRef?: Element;
    errorRef?: Element;
    escalationRef?: Element;
    errorCode?: string;
    escalationCode?: string;
    target?: Element;
    activityRef?: Element;
    artifacts?: Element[];
  }

  export type Warning = { message: string; error?: Error; element?: Element; property?: string; value?: string };

  export class BpmnModdle {
    fromXML(xml: string): Promise<{ rootElement: Element; warnings: Warning[] }>;
  }
}
