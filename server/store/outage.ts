import { OUTAGE } from "./records.ts";

/** Connection, read-only, rollback, resources (a full disk), operator, system: Appendix A of PostgreSQL's manual. */
const SQL_STATES = /^(08|25006|25P03|40|53|57|58)/;
/** Unreachable, timed out, closed, no connection free, transaction expired, conflict. */
const PRISMA_CODES = /^(P100[128]|P1017|P202[48]|P203[47]|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENOTFOUND|EAI_AGAIN)/;
/** The driver gives these no code. */
const DRIVER_MESSAGES =
  /Connection terminated|timeout exceeded when trying to connect|Query read timeout|is not queryable/;

type Failure = {
  code?: string;
  message?: string;
  cause?: { originalCode?: string };
  meta?: { driverAdapterError?: Failure };
};

export function meansOutage(failure: unknown): boolean {
  const { code = "", message = "", cause, meta } = (failure ?? {}) as Failure;
  const state = (meta?.driverAdapterError?.cause ?? cause)?.originalCode ?? code;
  return SQL_STATES.test(state) || PRISMA_CODES.test(code) || DRIVER_MESSAGES.test(message);
}

/** Only an error's name and message cross from the store's thread. */
export function named(failure: unknown): unknown {
  return meansOutage(failure) ? Object.assign(new Error((failure as Error).message), { name: OUTAGE }) : failure;
}
