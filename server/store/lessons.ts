import type { PrismaClient } from "./generated/client.ts";

export class Lessons {
  constructor(readonly prisma: PrismaClient) {}
}
