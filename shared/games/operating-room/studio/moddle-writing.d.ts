/** What the layout uses of the package, beside what the reader declares. */
declare module "bpmn-moddle" {
  interface BpmnModdle {
    create(type: string, fields?: object): Element;
    toXML(root: Element, options: { format: boolean }): Promise<{ xml: string }>;
  }
}
