import type { PrismaClient } from "./generated/client.ts";

export class Learners {
  constructor(readonly prisma: PrismaClient) {}
}
