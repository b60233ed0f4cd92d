import type { PrismaClient } from "./generated/client.ts";

export class Deliveries {
  constructor(readonly prisma: PrismaClient) {}
}
