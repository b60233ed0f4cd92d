import { isRefusal, type Refusal } from "../../../../shared/refusal.ts";
import { Process } from "./process.ts";
import type { Room } from "./room.ts";
import { UNREACHABLE } from "./wire.ts";
import type { World } from "./world.ts";

/** Two processes on one database, each started again when it has gone, and the routing between them. */
export class Site {
  /** All that have ever run. */
  readonly processes: Process[] = [];

  constructor(private readonly world: World) {
    this.restart();
  }

  get up(): Process[] {
    return this.processes.filter(({ state }) => state === "up");
  }

  restart(): void {
    while (this.processes.filter(({ state }) => state !== "gone").length < 2)
      this.processes.push(new Process(this.world, `process-${this.processes.length + 1}`));
  }

  /** A request goes to the session's owner, unless that is wrongly taken for dead. A process that dies never answers. */
  async open(id: string): Promise<Room | Refusal> {
    const { world } = this;
    const owner = this.processes.find(({ host, state }) => state !== "gone" && host.id === world.rows.row(id).owner);
    const others = this.up.filter((process) => process !== owner);
    const process = owner && !world.strikes("wrong process", 0.25, id) ? owner : world.pick(others);
    if (!process) return UNREACHABLE;
    const room = await process.open(id);
    if (!isRefusal(room) && others.includes(process) && owner?.host.find(id)) world.count("two owners", id);
    return room;
  }
}
