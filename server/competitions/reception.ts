import type { Goodbye, Practice } from "../../shared/protocol/bots.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { Clock } from "../host/clock.ts";
import type { StoredCompetition } from "../store/competitions/competitions.ts";
import { isOutage } from "../store/records.ts";
import { type Door, FINISHED, type Guest, WRONG_TOKEN } from "./bot-socket.ts";
import { unknownBot } from "./fixtures.ts";
import type { Line } from "./line.ts";
import type { Lines } from "./lines.ts";
import type { Parts } from "./organiser.ts";

const REVOKED: Goodbye = { reason: "revoked", detail: "The token was replaced, or the bot was removed." };

const builtInOf = ({ entrants }: StoredCompetition) => entrants.flatMap(({ builtIn }) => builtIn ?? []);

/** Lets bots in by the tokens in the database, and sees them out when those no longer hold. */
export class Reception implements Door {
  readonly lines: Lines;
  readonly clock: Clock;
  readonly #tokenHashes = new WeakMap<Line, string>();

  constructor(
    private readonly parts: Parts,
    private readonly organiser: { look(): void; changed(): void },
  ) {
    this.lines = parts.lines;
    this.clock = parts.clock;
  }

  admit(tokenHash: string): Promise<Guest | Refusal> {
    const { store } = this.parts;
    return this.#guarded(async () => {
      const bearer = await store.entrants.bearerOf(tokenHash);
      const competition = bearer && (await store.competitions.find(bearer.competitionId, ""));
      if (!competition) return WRONG_TOKEN;
      if (competition.phase === "finished") return refuse("ended", FINISHED.detail);
      const { key, number, name, memory } = bearer;
      return {
        key,
        welcome: { name, maps: competition.maps.map(({ id }) => id), builtIn: builtInOf(competition), memory },
        remember: (memory) => this.#guarded(() => store.entrants.remember(tokenHash, memory)),
        practise: (practice) => this.#guarded(() => this.practise(competition, number, practice)),
        connected: (line) => {
          this.#tokenHashes.set(line, tokenHash);
          this.organiser.look();
        },
      };
    });
  }

  /** Unless told otherwise, against the weakest bot on the first map. */
  async practise(competition: StoredCompetition, bot: number, practice: Practice): Promise<Reply> {
    const [bots, maps] = [builtInOf(competition), competition.maps.map(({ id }) => id)];
    const { against = bots[0] ?? "", map = maps[0] ?? "" } = practice;
    const rival = competition.entrants.find(({ builtIn }) => builtIn === against);
    if (!rival) return unknownBot([against], bots) as Refusal;
    if (!maps.includes(map)) return refuse("unknown-scenario", `The maps are: ${maps.join(", ")}.`);
    const reply = await this.parts.store.fixtures.practise(competition.id, bot, rival.number, maps.indexOf(map));
    this.organiser.changed();
    return reply;
  }

  async recheck(): Promise<void> {
    const here = [...this.lines.here.values()].map((line) => ({ line, hash: this.#tokenHashes.get(line) ?? "" }));
    if (here.length === 0) return;
    const phases = await this.parts.store.entrants.phasesOf(here.map(({ hash }) => hash));
    for (const { line, hash } of here) {
      if (phases[hash] === undefined) void line.dismiss(REVOKED);
      else if (phases[hash] === "finished") void line.dismiss(FINISHED);
    }
  }

  #guarded<Result>(task: () => Promise<Result>): Promise<Result | Refusal> {
    return task().catch((err) => {
      if (isOutage(err)) return refuse("database-away");
      this.parts.log.error({ err }, "A bot could not be served.");
      return refuse("server-error");
    });
  }
}
