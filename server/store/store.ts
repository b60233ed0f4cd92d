import { Accounts } from "./accounts.ts";
import { Archive } from "./archive.ts";
import { Attendance } from "./attendance.ts";
import { Branches } from "./branches.ts";
import { Classes } from "./classes.ts";
import { Competitions } from "./competitions/competitions.ts";
import { Entrants } from "./competitions/entrants.ts";
import { Fixtures } from "./competitions/fixtures.ts";
import { type DatabaseLocation, openDatabase } from "./database.ts";
import { Deliveries } from "./deliveries.ts";
import { Erasure } from "./erasure.ts";
import type { PrismaClient } from "./generated/client.ts";
import { guarded } from "./guarded.ts";
import { Learners } from "./learners.ts";
import { Lessons } from "./lessons.ts";
import { Notes } from "./notes.ts";
import { Results } from "./results.ts";
import { Sessions } from "./sessions.ts";
import { Transfers } from "./transfers.ts";
import { Versions } from "./versions.ts";
import { Works } from "./works.ts";

async function partsOn(prisma: PrismaClient) {
  return {
    sessions: new Sessions(prisma),
    archive: new Archive(prisma),
    accounts: await Accounts.open(prisma),
    classes: new Classes(prisma),
    learners: new Learners(prisma),
    attendance: new Attendance(prisma),
    lessons: new Lessons(prisma),
    branches: new Branches(prisma),
    notes: new Notes(prisma),
    results: new Results(prisma),
    transfers: new Transfers(prisma),
    erasure: new Erasure(prisma),
    deliveries: new Deliveries(prisma),
    works: new Works(prisma),
    versions: new Versions(prisma),
    competitions: new Competitions(prisma),
    entrants: new Entrants(prisma),
    fixtures: new Fixtures(prisma),
  };
}

type Parts = Awaited<ReturnType<typeof partsOn>>;
type Methods<Class> = { [Name in keyof Class]: Class[Name] };

/** Every method is asynchronous and takes plain data, so the same store can sit in a worker thread. */
export type Store = { [Name in keyof Parts]: Methods<Parts[Name]> } & { close(): Promise<void> };

export async function openStore(location: DatabaseLocation): Promise<Store> {
  const { prisma, close } = await openDatabase(location);
  const parts = Object.entries(await partsOn(prisma)).map(([name, part]) => [name, guarded(part)]);
  return { ...Object.fromEntries(parts), close };
}
