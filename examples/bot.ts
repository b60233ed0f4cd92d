// npm install socket.io-client tsx && npx tsx bot.ts ADDRESS TOKEN
import { io } from "socket.io-client";

type Cell = [x: number, y: number];
type Traits = { cost: number; move: number; range: number; strength: number };
type View = {
  side: string;
  tokens: number;
  rules: { patrols: Record<string, Traits>; mostChildren: number };
  field: { bases: Record<string, Cell> };
  posts: { at: Cell; owner: string | null }[];
  children: { id: number; at: Cell; carrying: boolean }[];
};

const distance = (a: Cell, b: Cell) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
const worth = ({ cost, move, range, strength }: Traits) => (move + range * strength) / cost;

/** Each child takes the nearest post that is not ours. Those left over go for the flag. */
function ordersFor({ side, tokens, rules, field, posts, children }: View): object[] {
  const [home, away] = [field.bases[side], field.bases[side === "red" ? "blue" : "red"]];
  const wanted = posts.filter(({ owner }) => owner !== side).map(({ at }) => at);
  const orders: object[] = [];
  for (const { id, at, carrying } of children) {
    wanted.sort((a, b) => distance(at, a) - distance(at, b));
    orders.push({ type: "move", child: id, to: carrying ? home : (wanted.shift() ?? away) });
    orders.push({ type: "throw", child: id });
  }
  // The patrols are drawn anew for each match, so the best buy has to be worked out.
  for (const [patrol, { cost }] of Object.entries(rules.patrols).sort(([, a], [, b]) => worth(b) - worth(a)))
    for (; tokens >= cost && orders.length < 3 * rules.mostChildren; tokens -= cost)
      orders.push({ type: "recruit", patrol });
  return orders;
}

const [address, token] = process.argv.slice(2);
if (!address?.startsWith("http") || !token) {
  console.error("Give the server's address, with its http:// or https://, and the bot's token.");
  process.exit(1);
}
const socket = io(new URL("/bots", address).href, { transports: ["websocket"], auth: { token } });

socket.on("welcome", ({ name }) => console.log(`Connected as ${name}.`));
socket.on("turn", ({ view }, answer) => answer({ orders: ordersFor(view) }));
socket.on("end", ({ result, opponent, memory }, answer) => {
  const played = (memory?.played ?? 0) + 1;
  console.log(`Match ${played}: ${result} against ${opponent}.`);
  answer({ memory: { played } });
});
for (const event of ["lapse", "problem", "goodbye"]) socket.on(event, ({ detail }) => console.log(detail));
socket.on("connect_error", ({ message }) => console.error(`Not connected: ${message}`));
