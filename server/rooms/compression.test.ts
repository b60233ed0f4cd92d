import { once } from "node:events";
import type { AddressInfo } from "node:net";
import type { Client } from "@colyseus/core";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { COMPRESSION, compressOnlyWhenIdle } from "./compression.ts";

const BYTES = 2_000;

test("a patch is compressed, and those that queue behind it are not", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, perMessageDeflate: COMPRESSION });
  await once(server, "listening");
  const browser = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  onTestFinished(() => {
    browser.terminate();
    server.close();
  });
  const [ref, { socket }] = await once(server, "connection");
  const client = { ref } as Client;
  compressOnlyWhenIdle(client);

  async function patchesWorthOfBytes(patches: number): Promise<number> {
    const before = socket.bytesWritten;
    const send = () => new Promise((sent) => client.raw(new Uint8Array(BYTES), undefined, sent));
    await Promise.all(Array.from({ length: patches }, send));
    return Math.round((socket.bytesWritten - before) / BYTES);
  }
  expect(await patchesWorthOfBytes(1)).toBe(0);
  expect(await patchesWorthOfBytes(5)).toBe(4);
  expect(await patchesWorthOfBytes(1)).toBe(0);
});
