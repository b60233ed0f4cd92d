import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { createAdapter } from "@socket.io/redis-adapter";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { InputError } from "../input-error.ts";

export type SharedRedis = Awaited<ReturnType<typeof connectRedis>>;

/** What processes share through Redis. It holds nothing that must survive it. */
export async function connectRedis(url: string, log: Logger) {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url))
    throw new InputError("REDIS_URL must start with redis:// or rediss://.");
  // Colyseus and socket.io leave some commands unawaited, so one that failed would end the process. They wait instead.
  const client = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let cause = "no answer";
  client.on("error", (failure: NodeJS.ErrnoException) => {
    cause = failure.message || String(failure.code);
  });
  await client.connect().catch(() => {
    client.disconnect();
    // The address is named without the URL, which may hold a password.
    throw new InputError(`Redis at ${new URL(url).host} cannot be used: ${cause}.`);
  });
  client.on("reconnecting", () => log.warn({ cause }, "Redis cannot be reached."));
  const subscriber = client.duplicate({ lazyConnect: false, enableReadyCheck: false }).on("error", () => {});
  const presence = new RedisPresence(client);
  return {
    presence,
    driver: new RedisDriver(client),
    adapter: createAdapter(client, subscriber),
    isReady: () => client.status === "ready",
    close() {
      presence.shutdown();
      subscriber.disconnect();
    },
  };
}
