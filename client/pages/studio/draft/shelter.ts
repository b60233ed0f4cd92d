import type { Work } from "../../../../shared/protocol/studio.ts";

/** What a tab had changed since the revision `base`, and had not seen saved. */
export type Unsaved = { work: Work; base: number; writer: string };

/** Keeps one work's unsaved changes in the browser, apart for each tab, until the server has them. */
export class Shelter {
  readonly #prefix: string;

  constructor(
    workId: string,
    private readonly storage: Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">,
  ) {
    this.#prefix = `understudy.draft.${workId}.`;
  }

  /** False when the browser has no room. */
  keep(unsaved: Unsaved): boolean {
    try {
      this.storage.setItem(this.#prefix + unsaved.writer, JSON.stringify(unsaved));
      return true;
    } catch {
      return false;
    }
  }

  /** One tab's. Another's is found at the next opening. */
  find(): Unsaved | undefined {
    const keys = Array.from({ length: this.storage.length }, (_, at) => this.storage.key(at));
    const key = keys.find((each) => each?.startsWith(this.#prefix));
    return key ? JSON.parse(this.storage.getItem(key) as string) : undefined;
  }

  drop(writer: string): void {
    this.storage.removeItem(this.#prefix + writer);
  }
}
