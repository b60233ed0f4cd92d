import { pipeline } from "node:stream/promises";
import { type RequestHandler, Router } from "express";
import { type ZodType, z } from "zod";
import { RECORDING_EXTENSION, type Scope } from "../../shared/protocol/records.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { LANGUAGES } from "../../shared/text.ts";
import { fileName } from "../records/file-name.ts";
import { phrasebookOf } from "../records/phrasebook.ts";
import { SPREADSHEETS } from "../records/spreadsheets.ts";
import { asInstructor, byId } from "./access.ts";
import { type Exchange, sendRefusal } from "./exchange.ts";
import { SCOPES } from "./scopes.ts";
import type { Services } from "./services.ts";

type File = { subject: string; extension: string; content: Iterable<Uint8Array> | AsyncIterable<string> };

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const reading = byId.extend({
  language: z.enum(LANGUAGES).default("en"),
  timeZone: z.string().max(100).refine(isTimeZone, "it must be a time zone such as Europe/Paris").default("UTC"),
});
const naming = byId.extend({ names: z.stringbool().default(false) });

/** Like `route`, for a GET that answers with a file to save. */
export function download<Input>(
  schema: ZodType<Input>,
  make: (exchange: Exchange<Input>) => Promise<File | Refusal>,
): RequestHandler {
  return async (request, response) => {
    const parsed = schema.safeParse({ ...request.query, ...request.params });
    if (!parsed.success) return sendRefusal(response, refuse("malformed", z.prettifyError(parsed.error)));
    const file = await make({ input: parsed.data, request, response });
    if (isRefusal(file)) return sendRefusal(response, file);
    response.attachment(fileName(file.subject, file.extension));
    await pipeline(file.content, response).catch((failure: NodeJS.ErrnoException) => {
      // The reader cancelled the download.
      if (failure.code !== "ERR_STREAM_PREMATURE_CLOSE") throw failure;
    });
  };
}

export function downloadRoutes({ store, catalogue }: Services): Router {
  /** A JSON array, made a session at a time, since a class may have hundreds of thousands of statements. */
  async function* statementsOf(scope: Scope): AsyncGenerator<string> {
    let separator = "";
    yield "[";
    for (const id of await store.results.ended(scope)) {
      const statements = await store.results.statements(id, phrasebookOf(catalogue));
      if (statements.length === 0) continue;
      yield `${separator}\n${statements.join(",\n")}`;
      separator = ",";
    }
    yield "\n]\n";
  }

  const router = Router();
  for (const [kind, guard] of SCOPES) {
    const refusalOf = async (exchange: Exchange<{ id: string }>) => {
      const granted = await guard(exchange, store);
      if (isRefusal(granted)) return granted;
      return "phase" in granted && granted.phase !== "ended" ? refuse("not-ended") : undefined;
    };
    for (const format of SPREADSHEETS) {
      router.get(
        `/${kind}/:id/results.${format}`,
        download(reading, async (exchange) => {
          const { id, ...reader } = exchange.input;
          return (
            (await refusalOf(exchange)) ?? {
              subject: await store.results.subject({ kind, id }, reader.language),
              extension: `.${format}`,
              content: [await store.results.spreadsheet({ kind, id }, format, reader, phrasebookOf(catalogue))],
            }
          );
        }),
      );
    }
    router.get(
      `/${kind}/:id/statements.json`,
      download(byId, async (exchange) => {
        const scope = { kind, id: exchange.input.id };
        return (
          (await refusalOf(exchange)) ?? {
            subject: await store.results.subject(scope, "en"),
            extension: ".xapi.json",
            content: statementsOf(scope),
          }
        );
      }),
    );
  }
  return router.get(
    "/sessions/:id/recording",
    download(naming, async (exchange) => {
      const granted = await asInstructor(exchange, store);
      if (isRefusal(granted)) return granted;
      if (granted.phase !== "ended") return refuse("not-ended");
      const { id, names } = exchange.input;
      const subject = await store.results.subject({ kind: "sessions", id }, "en");
      return { subject, extension: RECORDING_EXTENSION, content: [await store.transfers.file(id, names)] };
    }),
  );
}
