import type { PrismaClient } from "./generated/client.ts";

export class Results {
  constructor(readonly prisma: PrismaClient) {}
}
