import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export type Relay = {
  port: number;
  /** Nothing passes either way, and nothing closes, until `release`. */
  hold(): void;
  release(): void;
  stop(): Promise<unknown>;
};

/** Stands between a client and a port on loopback, as a network that a test can stop. */
export async function startRelay(target: number): Promise<Relay> {
  const sockets = new Set<Socket>();
  let held: (() => void)[] | undefined;
  const pass = (task: () => void) => (held ? held.push(task) : task());
  const join = (from: Socket, to: Socket) => {
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => pass(() => to.write(bytes)));
    from.on("close", () => pass(() => to.end())).on("error", () => {});
  };
  const server = createServer((near) => {
    const far = connect(target, "127.0.0.1");
    join(near, far);
    join(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    hold() {
      held ??= [];
    },
    release() {
      for (const task of held ?? []) task();
      held = undefined;
    },
    stop() {
      for (const socket of sockets) socket.destroy();
      return once(server.close(), "close");
    },
  };
}
