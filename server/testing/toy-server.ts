import pino from "pino";
import { afterAll } from "vitest";
import { type ServerSettings, startServer } from "../api/server.ts";
import { openStore } from "../store/store.ts";
import { prepareDataFolder } from "./data-folder.ts";
import { Device } from "./device.ts";
import { FakeClock } from "./fake-clock.ts";
import { scratchFolder } from "./scratch.ts";
import { toyCatalogue } from "./toy.ts";

/** The whole server inside a test file's process, with the toy game, a fake clock and a database of its own. */
export async function toyServer(settings: Partial<ServerSettings> = {}) {
  const folder = scratchFolder();
  const clock = new FakeClock();
  const logged: string[] = [];
  const server = await startServer({
    port: 0,
    host: "127.0.0.1",
    catalogue: toyCatalogue(),
    openStore: async () => openStore({ folder: await prepareDataFolder(folder) }),
    clock,
    commitEveryMs: 0,
    log: pino({}, { write: (line) => void logged.push(line) }),
    ...settings,
  });
  afterAll(() => server.stop());
  return { ...server, clock, logged, device: () => new Device(server.address) };
}
