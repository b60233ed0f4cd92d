import Modeler from "bpmn-js/lib/Modeler";
import type { Element } from "bpmn-js/lib/model/Types";
import { laidOut } from "../../../../../shared/games/operating-room/studio/layout.ts";
import type { Language } from "../../../../../shared/text.ts";
import { Lookout } from "./lookout.ts";
import type { Services } from "./services.ts";
import { translator } from "./translation.ts";
import "bpmn-js/dist/assets/diagram-js.css";
import "bpmn-js/dist/assets/bpmn-js.css";
import "bpmn-js/dist/assets/bpmn-font/css/bpmn.css";

/** What one gesture did to the diagram. `renamed` gives each new label by its element's id. */
export type Edit = { xml: string; removed: string[]; renamed: [id: string, label: string][] };

export type Listener = { edited(edit: Edit): void; selected(id: string | undefined): void; drawn(): void };

const DOUBLE_CLICK_MS = 350;
/** A priority among bpmn-js's listeners, where the higher come first. */
const AFTER_SELECTING = 100;

export const labelOf = (element: Element): string => (element.businessObject.name ?? "").replace(/\s+/g, " ").trim();

/** bpmn-js on one diagram. The work owns the XML and its history: the board reports edits, and shows what it is given. */
export class Board {
  readonly lookout: Lookout;
  readonly #modeler: Modeler;
  /** The last that it was given, then those that it has reported since and has yet to be given back. */
  #known: string[] = [];
  #labels = new Map<string, string>();
  #showing: Promise<unknown> = Promise.resolve();
  #isSaving = false;
  #isOpen = true;
  #announced: string | undefined;
  #announcing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    container: HTMLElement,
    language: Language,
    private readonly listener: Listener,
  ) {
    const { fontFamily } = getComputedStyle(container);
    this.#modeler = new Modeler({
      container,
      textRenderer: { defaultStyle: { fontFamily, fontSize: 13 }, externalStyle: { fontFamily } },
      additionalModules: [{ translate: ["value", translator(language)] }],
    });
    this.lookout = new Lookout(container, this.get("canvas"));
    this.#modeler.on("commandStack.changed", () => void this.#save());
    this.#modeler.on(["selection.changed", "directEditing.deactivate"], () => this.#announceSelection(0));
    this.#modeler.on("element.click", AFTER_SELECTING, () =>
      this.#announceSelection(this.#announced ? 0 : DOUBLE_CLICK_MS),
    );
  }

  get<Name extends keyof Services>(name: Name): Services[Name] {
    return this.#modeler.get(name);
  }

  /** Labels and sheets are left out: each stands for an element that is listed. */
  get elements(): Element[] {
    const all = this.get("elementRegistry").getAll() as Element[];
    return all.filter((element) => !element.labelTarget && element.id === element.businessObject?.id);
  }

  element(id: string | undefined): Element | undefined {
    return id === undefined ? undefined : (this.get("elementRegistry").get(id) as Element | undefined);
  }

  /** It keeps the view and the selection, and rejects a text that is no diagram. */
  show(xml: string): Promise<unknown> {
    const shown = this.#showing.then(() => this.#import(xml));
    this.#showing = shown.catch(() => {});
    return shown;
  }

  select(id: string | undefined): void {
    const element = this.element(id);
    this.lookout.turnTo(element);
    this.get("selection").select(element?.parent ? element : null);
  }

  /** Changes what is written on elements without that being an edit. */
  relabel(labels: ReadonlyMap<string, string>): void {
    const elements = this.elements.filter(
      (element) => (labels.get(element.id) ?? labelOf(element)) !== labelOf(element),
    );
    if (this.#isSaving || elements.length === 0) return;
    for (const element of elements) {
      element.businessObject.name = labels.get(element.id);
      this.#labels.set(element.id, labelOf(element));
    }
    this.get("eventBus").fire("elements.changed", { elements });
    this.listener.drawn();
  }

  close(): void {
    this.get("directEditing").complete();
    this.#isOpen = false;
    void this.#showing.then(() => this.#modeler.destroy());
  }

  async #import(xml: string): Promise<void> {
    const at = this.#known.indexOf(xml);
    if (at >= 0) return void this.#known.splice(0, at);
    const [selection, view] = [this.#selection(), this.#known.length > 0 ? this.lookout.view : undefined];
    this.#known = [];
    const drawable = await laidOut(xml);
    if (!this.#isOpen) return;
    await this.#modeler.importXML(drawable);
    this.#known = [xml];
    const before = this.#labels;
    this.#labels = this.#labelsNow();
    const kept = [...this.#labels.keys()].filter((id) => before.has(id));
    if (view && kept.length > this.#labels.size / 2) this.lookout.view = view;
    else this.lookout.fit();
    this.get("selection").select(this.element(selection) ?? null);
    this.listener.drawn();
  }

  /** One gesture may be several commands, which all run before this goes on. */
  async #save(): Promise<void> {
    if (this.#isSaving || this.#known.length === 0) return;
    this.#isSaving = true;
    await Promise.resolve();
    const { xml = "" } = await this.#modeler.saveXML({ format: true });
    const [before, after] = [this.#labels, this.#labelsNow()];
    this.#labels = after;
    this.#known.push(xml);
    this.#isSaving = false;
    this.listener.edited({
      xml,
      removed: [...before.keys()].filter((id) => !after.has(id)),
      renamed: [...after].filter(([id, label]) => label !== "" && (before.get(id) ?? label) !== label),
    });
    this.listener.drawn();
  }

  /** A panel that opened at once would take the second half of a double click, and end the typing of a label. */
  #announceSelection(delayMs: number): void {
    clearTimeout(this.#announcing);
    this.#announcing = setTimeout(() => {
      if (!this.#isOpen || this.get("directEditing").isActive()) return;
      this.#announced = this.#selection();
      this.listener.selected(this.#announced);
    }, delayMs);
  }

  #labelsNow(): Map<string, string> {
    return new Map(this.elements.map((element) => [element.id, labelOf(element)]));
  }

  #selection(): string | undefined {
    const [only, second] = this.get("selection").get() as Element[];
    return second ? undefined : (only?.labelTarget ?? only)?.id;
  }
}
