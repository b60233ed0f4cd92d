import { io, type Socket } from "socket.io-client";
import type { FromServer, Scene, Wall } from "../../shared/protocol/wall.ts";
import type { Device } from "./device.ts";

/** A device's socket.io connection, which remembers all that it has received. */
export class FeedLink {
  readonly walls: Wall[] = [];
  readonly scenes: Scene[] = [];
  changes = 0;

  private constructor(readonly socket: Socket<FromServer, Record<string, (...message: unknown[]) => void>>) {
    socket.on("wall", (wall) => this.walls.push(wall));
    socket.on("scene", (scene) => this.scenes.push(scene));
    socket.on("changed", () => this.changes++);
  }

  static async open(device: Device, headers: Record<string, string> = {}): Promise<FeedLink> {
    const extraHeaders = { cookie: device.cookie, ...headers };
    const socket = io(device.address, { transports: ["websocket"], reconnection: false, forceNew: true, extraHeaders });
    const link = new FeedLink(socket);
    await new Promise<void>((resolve, reject) => socket.once("connect", resolve).once("connect_error", reject));
    return link;
  }

  asks<Answer = unknown>(event: string, message: unknown): Promise<Answer> {
    return new Promise((resolve) => this.socket.emit(event, message, resolve));
  }
}
