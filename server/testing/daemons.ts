import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { shippedPath } from "../installation.ts";
import { freePort } from "./ports.ts";
import { until } from "./until.ts";

export type Daemon = { port: number; stop(): Promise<unknown> };

async function daemon(port: number, program: string, args: string[]): Promise<Daemon> {
  const child = spawn(program, args, { stdio: ["ignore", "ignore", "inherit"] });
  const closed = once(child, "close");
  await until(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect").finally(() => socket.destroy());
  });
  return {
    port,
    stop() {
      child.kill();
      return closed;
    },
  };
}

/** A Redis on loopback that keeps nothing on disk. */
export async function startRedis(program: string, port?: number): Promise<Daemon> {
  const own = port ?? (await freePort());
  return daemon(own, program, ["--port", String(own), "--bind", "127.0.0.1", "--save", ""]);
}

/** nginx with the configuration that we ship. Only its addresses are changed, to ports on loopback. */
export async function startNginx(program: string, scratch: string, ports: Record<string, number>): Promise<Daemon> {
  const [folder, port] = [await mkdtemp(join(scratch, "nginx-")), await freePort()];
  const site = (await readFile(shippedPath("deploy/nginx.conf"), "utf8"))
    .replace("listen 80;", `listen 127.0.0.1:${port};`)
    .replace(/server (\w+):2567;/g, (_, name) => `server 127.0.0.1:${ports[name]};`);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const whole = `daemon off; master_process off; pid nginx.pid; error_log errors; events {}
    http { access_log off; ${paths.join(" ")}\n${site} }`;
  await writeFile(join(folder, "nginx.conf"), whole);
  return daemon(port, program, ["-p", folder, "-e", "errors", "-c", "nginx.conf"]);
}
