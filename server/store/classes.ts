import type { PrismaClient } from "./generated/client.ts";

export class Classes {
  constructor(readonly prisma: PrismaClient) {}
}
