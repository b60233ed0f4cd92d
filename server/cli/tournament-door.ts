import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { BOT_NAMESPACE } from "../../shared/protocol/bots.ts";
import { refuse } from "../../shared/refusal.ts";
import { createFeed } from "../api/feed/feed.ts";
import { listen } from "../api/listen.ts";
import { originCheck } from "../api/origins.ts";
import { type Door, FINISHED, type Guest, serveBots, WRONG_TOKEN } from "../competitions/bot-socket.ts";
import { newToken } from "../competitions/tokens.ts";
import type { Bot } from "../competitions/tournament.ts";
import type { Playable } from "../games/catalogue.ts";

const LOOPBACK = "127.0.0.1";
const FAREWELL_MS = 1_000;
const NO_PRACTICE = refuse("already-started", "A local tournament has no practice: it starts when its bots connect.");

/** Where outside bots connect, on this computer alone. Their memories last as long as the command. */
export async function openDoor(
  bots: readonly Bot[],
  maps: readonly Playable[],
  { lines, clock }: Omit<Door, "admit">,
  port: number,
) {
  const guests = new Map<string, Guest>();
  const tokens = bots.map(({ key, label: name }) => {
    const { token, tokenHash } = newToken();
    const welcome: Guest["welcome"] = {
      name,
      maps: maps.map(({ rules }) => rules.briefing.id),
      builtIn: [],
      memory: null,
    };
    const remember: Guest["remember"] = async (memory) => Object.assign(welcome, { memory });
    guests.set(tokenHash, { key, welcome, remember, practise: async () => NO_PRACTICE });
    return { name, token };
  });

  const http = createServer((_request, response) => response.writeHead(404).end());
  await listen(http, port, LOOPBACK);
  const feed = createFeed(originCheck([])).attach(http);
  serveBots(feed.of(BOT_NAMESPACE), { lines, clock, admit: async (hash) => guests.get(hash) ?? WRONG_TOKEN });
  const address = `http://${LOOPBACK}:${(http.address() as AddressInfo).port}`;

  return {
    invitation: { address, bots: tokens },
    words: (waitSeconds: number) =>
      [
        `Start each bot with its address and token. One that stays away for ${waitSeconds} s forfeits.`,
        ...tokens.map(({ name, token }) => `  ${name}: ${address} ${token}`),
      ].join("\n"),
    async close() {
      await Promise.all([...lines.here.values()].map((line) => line.dismiss(FINISHED)));
      // Closing the server at once would cut off the goodbyes, and the bots would try to come back for ever.
      for (const end = Date.now() + FAREWELL_MS; feed.engine.clientsCount > 0 && Date.now() < end; )
        await new Promise((resolve) => setTimeout(resolve, 10));
      await feed.close();
    },
  };
}
