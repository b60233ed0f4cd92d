import { Net } from "../diagram/net.ts";
import { readDiagram } from "../diagram/read.ts";
import { messagesOf } from "./files.ts";

/** The net of a diagram with no error. */
export async function netOf(xml: string): Promise<Net> {
  const reading = await readDiagram(xml);
  if (!reading.diagram) throw new Error(messagesOf(reading).join("\n"));
  return new Net(reading.diagram);
}

/** What can be done at the start, and after each of the steps. An optional event has a question mark. */
export async function course(xml: string, ...steps: string[]): Promise<string[]> {
  const net = await netOf(xml);
  let marking = net.start;
  const open = () => {
    const ids = net.enabled(marking).map(({ id, optional }) => (optional ? `${id}?` : id));
    return net.isFinished(marking) ? "finished" : `${ids.sort()}`;
  };
  return [
    open(),
    ...steps.map((id) => {
      const step = net.enabled(marking).find((enabled) => enabled.id === id);
      if (!step) throw new Error(`${id} is not among ${open()}.`);
      marking = net.fire(marking, step);
      return open();
    }),
  ];
}
