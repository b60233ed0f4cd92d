import type { Account } from "../../shared/protocol/http.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { Exchange } from "./exchange.ts";
import type { Services } from "./services.ts";

/** Guests start no session in a process that has this many in memory, which leaves room for classes. */
export const FULL_FOR_GUESTS = 1_200;

/** Whether someone may start one more session. An instructor always may. */
export async function mayStart(
  account: Account | null,
  exchange: Exchange<unknown>,
  { host, limits }: Services,
): Promise<Refusal | undefined> {
  if (account) return undefined;
  if (host.sessions.length >= FULL_FOR_GUESTS)
    return refuse("busy", "The server has no room for another guest's session.");
  return limits.spend("sessions", exchange);
}
