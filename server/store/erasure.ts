import type { PrismaClient } from "./generated/client.ts";

export class Erasure {
  constructor(readonly prisma: PrismaClient) {}
}
