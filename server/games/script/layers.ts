import { basename, dirname, extname, resolve } from "node:path";
import { type Document, isNode, LineCounter, parseDocument } from "yaml";
import type { Localised } from "../../../shared/text.ts";
import { Recent } from "../../ai/recent.ts";
import { error, garbled, type Problem, readText } from "../reading.ts";

export const MOST_LAYERS = 16;

/** Many scripts extend the same few. */
const parsed = new Recent<{ document: Document; lines: LineCounter }>(MOST_LAYERS);

/** Something wrong with the value at `path` in a script. The studio shows it as `text`, and at `element` too. */
export type Fault = { path: PropertyKey[]; message: string; text?: Localised; element?: string; stray?: true };

type Fields = Record<string, unknown>;

type Layer = {
  file: string;
  document: Document;
  content: unknown;
  atLine(offset: number, message: string): Problem;
  /** A no-break space looks like any other, so no other message would show what is wrong with its line. */
  noBreak: Problem | undefined;
};

/** A script and those that it `extends`, nearest first. */
export class Layers {
  constructor(private readonly layers: [Layer, ...Layer[]]) {}

  /** A nearer field replaces a farther one. A table takes the rows of both, and a row set to null is taken out. */
  get content(): unknown {
    const [own] = this.layers;
    if (!isFields(own.content)) return own.content;
    const merged = new Map<string, unknown>();
    for (const [field, value] of this.layers.toReversed().flatMap(({ content }) => Object.entries(content as Fields))) {
      const farther = merged.get(field);
      const rows = isFields(value) && isFields(farther) && Object.entries({ ...farther, ...value });
      merged.set(field, rows ? Object.fromEntries(rows.filter(([, row]) => row !== null)) : value);
    }
    merged.delete("extends");
    merged.delete("game");
    return Object.fromEntries(merged);
  }

  folderOf(field: string): string {
    return dirname((this.layers.find(({ document }) => document.has(field)) ?? this.layers[0]).file);
  }

  /** Each fault is put at its value in the nearest file that has it, or failing that at the nearest parent. */
  located(faults: Fault[]): Problem[] {
    return faults.map(({ path, message }) => {
      const words = [path.join("."), message].filter(Boolean).join(": ");
      const owner = this.layers.find(({ document }) => document.hasIn(path.slice(0, 2))) ?? this.layers[0];
      return owner.atLine(offsetOf(owner.document, path), words);
    });
  }

  malformed(faults: Fault[]): Problem[] {
    const noBreak = this.layers.find((layer) => layer.noBreak)?.noBreak;
    return noBreak ? [noBreak] : this.located(faults);
  }
}

/** `extends` is a file's path from the one that names it, or with no extension the name of a script in `contentFolder`. */
export async function readLayers(file: string, contentFolder: string): Promise<Layers | Problem> {
  const layers: Layer[] = [];
  for (let next = file; ; ) {
    const layer = await readLayer(next, layers.length);
    if ("severity" in layer) return layer;
    if (layers.length > 0 && !isFields(layer.content)) return layer.atLine(0, "this is not a script");
    layers.push(layer);
    const parent = isFields(layer.content) ? layer.content.extends : undefined;
    if (parent === undefined) return new Layers(layers as [Layer]);
    const at = offsetOf(layer.document, ["extends"]);
    if (typeof parent !== "string") return layer.atLine(at, "extends: expected the name of one script");
    if (layers.length === MOST_LAYERS)
      return layer.atLine(at, `extends: scripts go round in a circle, or more than ${MOST_LAYERS} deep`);
    next = extname(parent) ? resolve(dirname(next), parent) : resolve(contentFolder, `${parent}.yaml`);
  }
}

/** Problems name the file unless `depth` is 0, where it is the one that the user gave. */
export async function readLayer(file: string, depth: number): Promise<Layer | Problem> {
  const prefix = depth > 0 ? `${basename(file)}: ` : "";
  const named = ({ message }: Problem) => error(prefix + message);
  const saved = await readText(file);
  if (typeof saved !== "string") return named(saved);
  // YAML counts a lone carriage return as a line break, but the parser does not.
  const source = saved.replace(/\r\n?/g, "\n");
  const [garbling] = garbled(source);
  if (garbling) return named(garbling);

  const { document, lines } = parsed.get(source, () => {
    const lines = new LineCounter();
    return { lines, document: parseDocument(source, { lineCounter: lines, prettyErrors: false }) };
  });
  const atLine = (offset: number, message: string) => error(`${prefix}Line ${lines.linePos(offset).line}: ${message}.`);
  const space = /^ *([\w-]+:)?\u00a0/m.exec(source);
  const noBreak = space ? atLine(space.index, "a no-break space stands where YAML needs a plain one") : undefined;
  if (document.errors[0]) {
    const { pos, message } = document.errors[0];
    const line = source.split("\n")[lines.linePos(pos[0]).line - 1]?.trim().slice(0, 60);
    return noBreak ?? atLine(pos[0], line ? `${message}, in "${line}"` : message);
  }
  try {
    return { file, document, content: document.toJS(), atLine, noBreak };
  } catch (failure) {
    return error(`${prefix}${(failure as Error).message}.`);
  }
}

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Where the value at `path` starts, or its nearest parent when it is missing. */
export function offsetOf(document: Document, path: PropertyKey[]): number {
  const node = document.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}
