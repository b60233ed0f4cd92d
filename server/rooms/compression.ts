import type { Client } from "@colyseus/core";

/**
 * A home's meter changes at every tick, and would alone fill a client's 5 kB a second. Most other patches are too small
 * to repay compressing, and `ws` heeds `threshold` only when each message is compressed on its own.
 */
export const COMPRESSION = {
  threshold: 400,
  serverNoContextTakeover: true,
  // Under Node, the SDK reuses a buffer that `ws` would still be compressing. This keeps its small messages plain.
  clientNoContextTakeover: true,
  zlibDeflateOptions: { level: 1, memLevel: 4 },
};

type Socket = {
  bufferedAmount: number;
  send(data: Uint8Array, options: { binary: boolean; compress: boolean }, done?: (failure?: Error) => void): void;
  terminate(): void;
};

export const socketOf = (client: Pick<Client, "ref">) => client.ref as unknown as Socket;

/**
 * Compressing a message takes several turns of the event loop, and all that follows it waits, pings included. On a busy
 * server that queue would grow until the client was taken for dead. So whatever has to wait is sent plain.
 */
export function compressOnlyWhenIdle(client: Pick<Client, "ref" | "raw">): void {
  const socket = socketOf(client);
  client.raw = (data, _, done) => socket.send(data, { binary: true, compress: socket.bufferedAmount === 0 }, done);
}
