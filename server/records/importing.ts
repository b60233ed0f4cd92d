import type { Input } from "../../shared/input.ts";
import { LARGEST_MESSAGE_BYTES } from "../../shared/protocol/messages.ts";
import { type Imported, LARGEST_RECORDING_MEGABYTES } from "../../shared/protocol/records.ts";
import { checkChoices } from "../../shared/protocol/settings.ts";
import type { LoggedInput } from "../../shared/recording/format.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { type Catalogue, editionOf } from "../games/catalogue.ts";
import type { Rules } from "../games/contract.ts";
import { inSlices } from "../heavy/slices.ts";
import type { Store } from "../store/store.ts";
import type { Resume } from "../store/transfers.ts";
import { arrivalApart, type Claim } from "./arrival.ts";
import { type Flaw, LARGEST_CONTENT_MEGABYTES } from "./decoding.ts";
import { both } from "./words.ts";

const WORDS = {
  damaged: both([
    "This file is damaged, or is not an Understudy recording.",
    "Ce fichier est endommagé, ou n’est pas un enregistrement Understudy.",
  ]),
  "too-large": both([
    `This recording is too large. A file may have ${LARGEST_RECORDING_MEGABYTES} MB, and ${LARGEST_CONTENT_MEGABYTES} MB once expanded.`,
    `Cet enregistrement est trop volumineux. Un fichier peut faire ${LARGEST_RECORDING_MEGABYTES} Mo, et ${LARGEST_CONTENT_MEGABYTES} Mo une fois décompressé.`,
  ]),
  "later-release": both([
    "This recording was made by a later release of Understudy. Update this server to import it.",
    "Cet enregistrement vient d’une version plus récente d’Understudy. Mettez ce serveur à jour pour l’importer.",
  ]),
  unfinished: both([
    "This recording is of a session that had not ended. End the session, then download it again.",
    "Cet enregistrement vient d’une séance non terminée. Terminez la séance, puis téléchargez-le de nouveau.",
  ]),
  "unknown-game": both([
    "This recording is of a game that this server does not have.",
    "Cet enregistrement vient d’un jeu que ce serveur n’a pas.",
  ]),
};

export function refusalOf({ flaw, message }: Flaw): Refusal {
  return { ...refuse(flaw === "too-large" ? "too-large" : "malformed", message), text: WORDS[flaw] };
}

/** Stores a file as an ended session. Of what it holds, only checked inputs can ever reach a game's rules. */
export async function importRecording(
  bytes: Uint8Array,
  instructorId: string,
  { store, catalogue }: { store: Store; catalogue: Catalogue },
): Promise<Imported | Refusal> {
  const arrival = await arrivalApart(bytes);
  if ("flaw" in arrival) return refusalOf(arrival);
  const game = catalogue.game(arrival.game);
  if (!game) return refusalOf({ flaw: "unknown-game", message: `Its game is "${arrival.game.slice(0, 100)}".` });
  if (arrival.rulesVersion > game.rulesVersion)
    return refusalOf({ flaw: "later-release", message: `Its rules are of version ${arrival.rulesVersion}.` });
  const resume = arrival.claim && (await honour(arrival.claim, catalogue));
  return { id: await store.transfers.keep(arrival.parcel, instructorId, resume), resumable: resume !== null };
}

/** Null unless this server offers the very scenario, and would have taken each input from a player. */
export function honour(claim: Claim, catalogue: Catalogue): Promise<Resume | null> {
  return inSlices(checkClaim(claim, catalogue));
}

function* checkClaim(
  { editionHash, seed, ticks, inputs }: Claim,
  catalogue: Catalogue,
): Generator<void, Resume | null> {
  const playable = catalogue.offered.find(({ hash }) => hash === editionHash);
  if (!playable || ticks > playable.rules.limitTicks) return null;
  const checked: string[] = [];
  for (const text of inputs) {
    yield;
    if (text.length > LARGEST_MESSAGE_BYTES) return null;
    const logged: LoggedInput = JSON.parse(text);
    const input = check(logged.input, playable.rules);
    if (!input) return null;
    checked.push(JSON.stringify({ ...logged, input }));
  }
  return { edition: editionOf(playable), seed, inputs: checked };
}

function check(input: Input, { actions, briefing }: Rules): Input | undefined {
  if ("seat" in input && !briefing.seats.some(({ id }) => id === input.seat)) return undefined;
  if (input.type === "setting") return checkChoices(briefing, { [input.setting]: input.choice }) ? undefined : input;
  // No schema says what a program may have answered.
  if (input.type === "external") return undefined;
  if (input.type !== "action") return input;
  const parsed = actions.safeParse(input.action);
  return parsed.success ? { ...input, action: parsed.data } : undefined;
}
