import { z } from "zod";
import type { Account } from "../../shared/protocol/http.ts";
import { DRAFT, VERSION } from "../../shared/protocol/studio.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Catalogue, Playable } from "../games/catalogue.ts";
import { gameOf } from "../games/works/work.ts";
import type { Store } from "../store/store.ts";
import type { StoredVersion } from "../store/versions.ts";
import type { Workshop } from "./workshop.ts";

const UNKNOWN = refuse("unknown-scenario");
/** The same whether it exists or not. Someone who has played it gets here by pressing Play again. */
const NOT_THEIRS: Refusal = {
  ...UNKNOWN,
  text: {
    en: "Only the instructors who have this scenario can start it.",
    fr: "Seuls les formateurs qui disposent de ce scénario peuvent le lancer.",
  },
};

/** A row's id, when the scenario's is `prefix` followed by one. */
function rowOf(scenario: string, prefix: string): string | undefined {
  return scenario.startsWith(prefix) ? z.uuid().safeParse(scenario.slice(prefix.length)).data : undefined;
}

/**
 * Every scenario that can be started: the catalogue's, and the studio's. The latter are read from the database each
 * time, so all processes agree, and what was published under an earlier release plays under the present rules.
 */
export class Repertoire {
  constructor(
    private readonly store: Pick<Store, "works" | "versions">,
    private readonly catalogue: Catalogue,
    private readonly workshop: Workshop,
  ) {}

  /** A draft is for its author, and a version for its class's instructors too. */
  async find(scenario: string, account: Account | null): Promise<Playable | Refusal> {
    const work = rowOf(scenario, DRAFT);
    if (work) {
      const draft = account && (await this.store.works.draft(work, account.id));
      return draft ? this.load(draft.body, scenario) : NOT_THEIRS;
    }
    return this.#offered(scenario, ({ authorId, teachers }) =>
      [authorId, ...teachers].some((id) => id === account?.id),
    );
  }

  forClass(scenario: string, classId: string): Promise<Playable | Refusal> {
    return this.#offered(scenario, (version) => version.classId === classId);
  }

  /** A packed work, as the scenario `id`. */
  async load(body: Uint8Array, id: string): Promise<Playable | Refusal> {
    const read = await this.workshop("scenario", body, id);
    return isRefusal(read) ? read : this.catalogue.load(gameOf(read, this.catalogue.games), read.scenario);
  }

  async #offered(scenario: string, mayUse: (version: StoredVersion) => boolean): Promise<Playable | Refusal> {
    const id = rowOf(scenario, VERSION);
    if (!id) return this.catalogue.recall(scenario) ?? UNKNOWN;
    const version = await this.store.versions.find(id);
    if (!version || !mayUse(version)) return NOT_THEIRS;
    return version.withdrawn ? UNKNOWN : this.load(version.body, scenario);
  }
}
