import type { Request } from "express";
import ipaddr from "ipaddr.js";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Exchange } from "./exchange.ts";

const MINUTE = 60;

/** For one address, behind which a class of 200 may sit. `duration` is in seconds. */
export const ALLOWANCES = {
  /** Wrong ones. Five typing mistakes each. */
  codes: { points: 1_000, duration: 10 * MINUTE },
  /** Wrong ones, whatever the account. */
  passwords: { points: 100, duration: 15 * MINUTE },
  /** Wrong ones for one account. Counting them by address too keeps a stranger from locking its owner out. */
  account: { points: 10, duration: 15 * MINUTE },
  /** Sessions and branches that guests start. Ten each. */
  sessions: { points: 2_000, duration: 60 * MINUTE },
  uploads: { points: 1_000, duration: 60 * MINUTE },
};
export type Allowance = keyof typeof ALLOWANCES;

/** One subscriber has a whole /64 of IPv6. */
function addressOf({ ip = "" }: Request): string {
  if (!ipaddr.isValid(ip)) return "";
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}

/** What each address has used of its allowances, in this process. */
export class Limits {
  readonly #limiters = new Map(
    Object.entries(ALLOWANCES).map(([name, allowance]) => [name, new RateLimiterMemory(allowance)]),
  );

  constructor(private readonly onRefusal: (allowance: Allowance) => void) {}

  async spend(
    allowance: Allowance,
    { request, response }: Omit<Exchange<unknown>, "input">,
    subject = "",
  ): Promise<Refusal | undefined> {
    const key = `${addressOf(request)} ${subject}`;
    return this.#limiter(allowance)
      .consume(key)
      .then(
        () => undefined,
        async ({ msBeforeNext }: RateLimiterRes) => {
          await this.#limiter(allowance).reward(key);
          const seconds = Math.ceil(msBeforeNext / 1000);
          response.set("Retry-After", String(seconds));
          this.onRefusal(allowance);
          return refuse("too-many", `Try again in ${seconds} s.`);
        },
      );
  }

  /** Only a guess that is refused as `wrong` counts. It is paid for in advance, so that many at once gain nothing. */
  async guess<Answer>(
    allowance: Allowance,
    exchange: Exchange<unknown>,
    { wrong, subject = "" }: { wrong: string; subject?: string },
    attempt: () => Promise<Answer>,
  ): Promise<Answer | Refusal> {
    const refusal = await this.spend(allowance, exchange, subject);
    if (refusal) return refusal;
    let answer: Answer | undefined;
    try {
      answer = await attempt();
      return answer;
    } finally {
      if (!isRefusal(answer) || answer.refused !== wrong)
        await this.#limiter(allowance).reward(`${addressOf(exchange.request)} ${subject}`);
    }
  }

  /**
   * A device that has joined is not guessing, so one learner's mischief cannot shut a class out of its own rooms.
   * Past the limit, a right code and a wrong one get the same answer from anyone else.
   */
  async code<Found>(
    exchange: Exchange<unknown>,
    found: Found | Refusal,
    hasJoined: (found: Found) => boolean,
  ): Promise<Found | Refusal> {
    if (!isRefusal(found) && hasJoined(found)) return found;
    return this.guess("codes", exchange, { wrong: "unknown-code" }, async () => found);
  }

  password<Answer>(
    exchange: Exchange<unknown>,
    email: string,
    attempt: () => Promise<Answer>,
  ): Promise<Answer | Refusal> {
    const wrong = "wrong-password";
    return this.guess("passwords", exchange, { wrong }, () =>
      this.guess("account", exchange, { wrong, subject: email.toLowerCase() }, attempt),
    );
  }

  #limiter(allowance: Allowance): RateLimiterMemory {
    return this.#limiters.get(allowance) as RateLimiterMemory;
  }
}
