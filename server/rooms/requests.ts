import { z } from "zod";
import { LARGEST_MESSAGE_BYTES, REQUESTS, type Request, type RequestType } from "../../shared/protocol/messages.ts";
import { isTooDeep, TOO_DEEP } from "../../shared/protocol/nesting.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";

const TOO_LARGE = refuse("too-large", `A message may have ${LARGEST_MESSAGE_BYTES} bytes.`);
const NOT_JSON = refuse("malformed", "A message must be plain JSON data.");

export function parseRequest(type: RequestType, message: unknown): Request | Refusal {
  const fault = faultOf(message);
  if (fault) return fault;
  const parsed = REQUESTS[type].safeParse(message ?? undefined);
  return parsed.success
    ? ({ type, message: parsed.data } as Request)
    : refuse("malformed", z.prettifyError(parsed.error));
}

/**
 * MessagePack carries more than JSON: dates, bytes, NaN, and references that make a small frame an endless tree.
 * An input that changed on its way into the store would not replay.
 */
function faultOf(message: unknown): Refusal | undefined {
  const values = [message];
  for (const value of values) {
    if (value === undefined || value === null || typeof value === "string" || typeof value === "boolean") continue;
    if (typeof value === "number" && Number.isFinite(value)) continue;
    if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return NOT_JSON;
    for (const inner of Object.values(value)) if (values.push(inner) > LARGEST_MESSAGE_BYTES) return TOO_LARGE;
  }
  if (isTooDeep(message)) return TOO_DEEP;
  return Buffer.byteLength(JSON.stringify(message) ?? "") > LARGEST_MESSAGE_BYTES ? TOO_LARGE : undefined;
}
