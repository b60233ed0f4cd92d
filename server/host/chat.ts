import { type ChatLine, FROM_INSTRUCTOR, MOST_CHAT_LINES } from "../../shared/protocol/chat.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { ChatRecord } from "../store/records.ts";
import type { Company } from "./company.ts";

/** What the people of a session write to each other. It reaches neither the rules nor the recording. */
export class Chat {
  #saved: number;

  constructor(
    private readonly records: ChatRecord[],
    private readonly company: Company,
  ) {
    this.#saved = records.length;
  }

  say(player: number, text: string, tick: number): Refusal | undefined {
    const { records, company } = this;
    if (records.filter((line) => line.player === player).length >= MOST_CHAT_LINES) return refuse("chat-full");
    // Erased lines leave gaps, so the count is not the next sequence.
    const sequence = (records.at(-1)?.sequence ?? -1) + 1;
    records.push({ sequence, tick, player, seat: player === FROM_INSTRUCTOR ? null : company.seatOf(player), text });
    return undefined;
  }

  /** The lines after the first `count`, with their authors' present names. */
  after(count: number): ChatLine[] {
    const named = (number: number) => ({ number, name: number === FROM_INSTRUCTOR ? "" : this.company.nameOf(number) });
    return this.records.slice(count).map((line) => ({ ...line, player: named(line.player) }));
  }

  takeUnsaved(): ChatRecord[] {
    const unsaved = this.records.slice(this.#saved);
    this.#saved = this.records.length;
    return unsaved;
  }
}
