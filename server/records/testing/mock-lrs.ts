import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { afterAll } from "vitest";
import type { Statement } from "../statements.ts";

/** A strict learning record store on loopback: a batch with any id that it already holds is refused whole. */
export async function mockLrs() {
  const held = new Map<string, Statement>();
  const requests: { path: string | undefined; headers: IncomingHttpHeaders }[] = [];
  /** What the next requests get in the place of an honest answer. */
  const troubles: (number | "hang up" | "stay silent")[] = [];
  const server = createServer(async (request, response) => {
    const statements = (await json(request)) as Statement[];
    requests.push({ path: request.url, headers: request.headers });
    const trouble = troubles.shift();
    if (trouble === "stay silent") return;
    if (trouble === "hang up") return void response.destroy();
    if (trouble) return void response.writeHead(trouble, { Location: "/sign-in" }).end();
    if (statements.some(({ id }) => held.has(id))) return void response.writeHead(409).end();
    for (const statement of statements) held.set(statement.id, statement);
    response.end(JSON.stringify(statements.map(({ id }) => id)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => {
    server.close();
    server.closeAllConnections();
  });
  return { endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}/xapi`, held, requests, troubles };
}
