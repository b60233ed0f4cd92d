import type { PrismaClient } from "./generated/client.ts";
import type { Sql } from "./migrations.ts";

export type DatabaseLocation = { url: string } | { folder: string };

export type Database = { prisma: PrismaClient; close(): Promise<void> };

/** Connects and migrates. Only the driver that is needed gets loaded. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  if ("url" in location) return (await import("./postgres.ts")).openPostgres(location.url);
  return (await import("./embedded.ts")).openEmbedded(location.folder);
}

/** Runs a task on the database as it is, without migrating it. */
export async function withDatabase(location: DatabaseLocation, task: (sql: Sql) => Promise<void>): Promise<void> {
  if ("url" in location) return (await import("./postgres.ts")).withPostgres(location.url, task);
  await (await (await import("./embedded.ts")).connectEmbedded(location.folder, task)).close();
}
