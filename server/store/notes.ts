import type { PrismaClient } from "./generated/client.ts";

export class Notes {
  constructor(readonly prisma: PrismaClient) {}
}
