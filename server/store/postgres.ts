import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { InputError } from "../input-error.ts";
import type { Database } from "./database.ts";
import { PrismaClient } from "./generated/client.ts";
import { migrate, type Sql } from "./migrations.ts";

const CONNECT_TIMEOUT_MS = 5_000;
/** A connection that has gone silent is given up, and the write is tried again. */
const QUERY_TIMEOUT_MS = 60_000;
/** A process that freezes inside a transaction must not keep its sessions' rows from the one that takes them over. */
const FROZEN_AFTER_MS = 8_000;

const settingsOf = (url: string) => ({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });

/** Runs a task on one connection of its own. */
export async function withPostgres(url: string, task: (sql: Sql) => Promise<void>): Promise<void> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new InputError("DATABASE_URL must start with postgresql://.");
  let client: pg.Client | undefined;
  try {
    const connection = new pg.Client(settingsOf(url));
    // The query in hand fails too, and says why.
    connection.on("error", () => {});
    client = connection;
    await connection.connect();
    await task({ run: (sql) => connection.query(sql), query: (sql, values) => connection.query(sql, values) });
  } catch (failure) {
    if (failure instanceof InputError) throw failure;
    // The address is named without the URL, which may hold a password.
    const { message, code } = failure as NodeJS.ErrnoException;
    const where = client ? `at ${client.host}:${client.port}` : "in DATABASE_URL";
    throw new InputError(`The database ${where} cannot be used: ${message || code}.`);
  } finally {
    await client?.end();
  }
}

export async function openPostgres(url: string): Promise<Database> {
  await withPostgres(url, migrate);
  const adapter = new PrismaPg({
    ...settingsOf(url),
    keepAlive: true,
    query_timeout: QUERY_TIMEOUT_MS,
    idle_in_transaction_session_timeout: FROZEN_AFTER_MS,
  });
  const prisma = new PrismaClient({ adapter });
  return { prisma, close: () => prisma.$disconnect() };
}
