import type { PrismaClient } from "./generated/client.ts";

export class Transfers {
  constructor(readonly prisma: PrismaClient) {}
}
