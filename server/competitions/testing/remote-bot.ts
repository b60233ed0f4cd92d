import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { io, type Socket } from "socket.io-client";
import { onTestFinished } from "vitest";
import { BOT_NAMESPACE } from "../../../shared/protocol/bots.ts";
import { shippedPath } from "../../installation.ts";

type Message = Record<string, unknown>;

/** A bot on a real socket, which remembers all that it has received, and leaves when its test ends. */
export class RemoteBot {
  readonly socket: Socket;
  readonly #received: [event: string, message: Message][] = [];

  /** A turn for which `play` gives nothing is left unanswered. */
  constructor(address: string, token: unknown, play: (turn: Message) => unknown, namespace = BOT_NAMESPACE) {
    const retrying = { reconnectionDelay: 50, reconnectionDelayMax: 200 };
    this.socket = io(address + namespace, { transports: ["websocket"], forceNew: true, auth: { token }, ...retrying });
    this.socket.onAny((event, message) => this.#received.push([event, message]));
    this.socket.on("connect_error", ({ message }) => this.#received.push(["connect_error", { message }]));
    this.socket.on("turn", (turn, answer) => {
      const given = play(turn);
      if (given !== undefined) answer(given);
    });
    this.socket.on("end", ({ memory }, answer) => answer({ memory: (memory ?? 0) + 1 }));
    onTestFinished(() => void this.socket.close());
  }

  heard(event: string): Message[] {
    return this.#received.filter(([each]) => each === event).map(([, message]) => message);
  }
}

/** An example as a process of its own: the TypeScript one, unless given a Python. It resolves once that has exited. */
export async function runExample(
  address: string,
  token: string,
  python?: string,
): Promise<{ code: number | null; output: string }> {
  const example = python ? ["examples/bot.py"] : ["--import", "tsx", "examples/bot.ts"];
  const child: ChildProcess = spawn(python ?? process.execPath, [...example, address, token], {
    cwd: shippedPath("."),
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout?.setEncoding("utf8").on("data", (text) => {
    output += text;
  });
  const [code] = await once(child, "close");
  return { code, output };
}
