import type { PrismaClient } from "./generated/client.ts";

export class Branches {
  constructor(readonly prisma: PrismaClient) {}
}
