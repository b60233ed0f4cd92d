import { WORK_EXTENSION, type Work } from "../../shared/protocol/studio.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { asCopy, titleOf } from "../../shared/script.ts";
import type { Game } from "../games/contract.ts";
import { isError, type Problem } from "../games/reading.ts";
import { workFile } from "../games/works/file.ts";
import { workOfShipped, workOfUpload } from "../games/works/starting.ts";
import { asWork, parseJson, withStudio } from "../games/works/work.ts";
import { unpack } from "../store/packing.ts";
import type { PackedWork } from "../store/works.ts";
import { packWork } from "./packing.ts";

export const inWords = (problems: Problem[]) =>
  problems
    .filter(isError)
    .slice(0, 3)
    .map(({ message }) => message)
    .join(" ");

function unreadable(problems: Problem[]): Refusal {
  const detail = inWords(problems);
  const text = { en: `That cannot be opened. ${detail}`, fr: `Impossible d’ouvrir ce fichier. ${detail}` };
  return { ...refuse("malformed", detail), text };
}

/** A request's body. */
export function workIn(json: Uint8Array, games: readonly Game[]): Work | Refusal {
  const parsed = parseJson(new TextDecoder().decode(json));
  const work = "severity" in parsed ? parsed : asWork(parsed.value, games);
  return "severity" in work ? refuse("malformed", work.message) : work;
}

/** The jobs that make what the store keeps, or a file of it. */
export function filingJobs(games: readonly Game[]) {
  return {
    async blank(id: string): Promise<PackedWork | Refusal> {
      const game = withStudio(games).find((each) => each.id === id);
      return game ? packWork(await game.studio.blank()) : refuse("not-found");
    },

    async shipped(id: string): Promise<PackedWork | Refusal> {
      const work = await workOfShipped(id, games);
      if (!work) return refuse("unknown-scenario");
      return "severity" in work ? unreadable([work]) : packWork(asCopy(work));
    },

    async uploaded(name: string, bytes: Uint8Array): Promise<PackedWork | Refusal> {
      const work = await workOfUpload(name, bytes, games);
      return Array.isArray(work) ? unreadable(work) : packWork(work);
    },

    async sent(json: Uint8Array): Promise<PackedWork | Refusal> {
      const work = workIn(json, games);
      return isRefusal(work) ? work : packWork(work);
    },

    async copied(body: Uint8Array): Promise<PackedWork | Refusal> {
      return packWork(asCopy(unpack(body)));
    },

    async exported(body: Uint8Array): Promise<{ subject: string; extension: string; content: Uint8Array[] } | Refusal> {
      const work = unpack<Work>(body);
      return { subject: titleOf(work.script).en, extension: WORK_EXTENSION, content: [workFile(work)] };
    },
  };
}
