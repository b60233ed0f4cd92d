import type { Replay } from "../../../shared/protocol/http.ts";
import type { Note } from "../../../shared/protocol/notes.ts";

const WORD = /[\p{Letter}\p{Mark}\p{Number}]+/gu;
const CAPITAL = /\p{Uppercase_Letter}/u;
const MASK = "•••";

const folded = (word: string) =>
  word
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();

/** Initials, and particles such as the "de" of "Anne de Vries", are ordinary words too, and identify nobody. */
function partsOf(name: string): string[] {
  const parts = name.match(WORD) ?? [];
  const isParticle = (part: string) => CAPITAL.test(name) && /^\p{Lowercase_Letter}{1,3}$/u.test(part);
  return parts.filter((part) => parts.length === 1 || !(isParticle(part) || /^[A-Za-z]$/.test(part)));
}

/** Takes people's names out of what others have typed, as whole words, in any case and with or without accents. */
export function maskOf(names: readonly string[]): (text: string) => string {
  const hidden = new Set(names.flatMap(partsOf).map(folded));
  return (text) => text.replace(WORD, (word) => (hidden.has(folded(word)) ? MASK : word));
}

/** Everyone that a replay names, those who left it included. */
export const namesIn = ({ session, tenures, chat }: Replay): string[] => [
  ...session.names,
  ...[...tenures, ...chat].flatMap(({ player }) => player?.name ?? []),
];

type Mask = ReturnType<typeof maskOf>;

/** A player without a name is shown by their number. */
export function unnamedReplay(replay: Replay, mask: Mask): Replay {
  return {
    ...replay,
    tenures: replay.tenures.map((tenure) => ({ ...tenure, player: tenure.player && { ...tenure.player, name: "" } })),
    chat: replay.chat.map((line) => ({ ...line, player: { ...line.player, name: "" }, text: mask(line.text) })),
  };
}

export function unnamedNote(note: Note, mask: Mask): Note {
  const { text, topic, author } = note;
  return { ...note, text: mask(text), topic: topic && mask(topic), author: { ...author, name: "" } };
}
