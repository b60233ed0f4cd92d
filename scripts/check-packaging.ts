// Installs the last commit as a user would, from `npm pack`'s tarball and from a git URL, and plays a session on each
// installation. It works in a temporary clone, needs the npm registry and takes minutes.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { shippedPath } from "../server/installation.ts";
import { Device } from "../server/testing/device.ts";
import { serve } from "../server/testing/process.ts";
import type { Replay } from "../shared/protocol/http.ts";

/** `npm run` passes its project's folder and programs down, which would hide what an installation lacks. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(package|config_local)/.test(name))),
  PATH: process.env.PATH?.replace(/[^:]*node_modules[^:]*:/g, ""),
};

async function run(folder: string, program: string, ...args: string[]): Promise<void> {
  console.log(`${program} ${args.join(" ")}`);
  const [code] = await once(spawn(program, args, { cwd: folder, env, stdio: "inherit" }), "close");
  assert.equal(code, 0, `${program} ${args[0]} failed.`);
}

async function installAndPlay(folder: string, source: string): Promise<void> {
  await mkdir(folder);
  await writeFile(join(folder, "package.json"), '{ "private": true }');
  await run(folder, "npm", "install", "--no-audit", "--no-fund", "--loglevel=error", source);
  assert.ok(!existsSync(join(folder, "node_modules/understudy/dist/server/testing")), "Test code was shipped.");

  const server = await serve({ data: join(folder, "data"), command: join(folder, "node_modules/.bin/understudy") });
  try {
    await loadPage(server.address);
    await playSession(server.address);
  } finally {
    assert.deepEqual(await server.stop(), { code: 0, stderr: "" });
  }
  console.log(`A session ran on the installation from ${source}`);
}

async function loadPage(address: string): Promise<void> {
  const page = await (await fetch(address)).text();
  const assets = page.match(/\/assets\/[^"]+/g) ?? [];
  assert.ok(assets.length > 0, "The home page names no asset.");
  for (const asset of assets) assert.equal((await fetch(address + asset)).status, 200, asset);
}

async function playSession(address: string): Promise<void> {
  const device = new Device(address);
  const session = await device.create("Ada", { scenario: "neuro-preparation", start: true });
  const link = await device.connect(session);
  assert.deepEqual(await link.asks("sit", { seat: "surgeon" }), { ok: true });
  assert.deepEqual(await link.does({ type: "walk", to: [2, 2] }), { ok: true });
  await Promise.race([link.closed, new Promise((done) => link.room.onStateChange(({ tick }) => tick > 10 && done(0)))]);
  assert.deepEqual(await link.asks("end"), { ok: true });
  const { recording } = await device.ok<Replay>(`/sessions/${session.id}/replay`);
  assert.equal(recording.outcome?.ending, "ended-early");
}

async function packAndPlay(scratch: string, clone: string): Promise<void> {
  // `npm pack` builds, with this checkout's packages. The installation from git builds with its own.
  await symlink(shippedPath("node_modules"), join(clone, "node_modules"));
  await run(clone, "npm", "pack", "--loglevel=error", "--pack-destination", scratch);
  const tarball = (await readdir(scratch)).find((name) => name.endsWith(".tgz"));
  assert.ok(tarball, "npm pack wrote no tarball.");
  await installAndPlay(join(scratch, "from-tarball"), join(scratch, tarball));
}

const scratch = await mkdtemp(join(tmpdir(), "understudy-packaging-"));
try {
  const clone = join(scratch, "clone");
  await run(scratch, "git", "clone", "--quiet", shippedPath(), clone);
  const results = await Promise.allSettled([
    packAndPlay(scratch, clone),
    installAndPlay(join(scratch, "from-git"), `git+${pathToFileURL(clone)}`),
  ]);
  for (const result of results) if (result.status === "rejected") throw result.reason;
} finally {
  await rm(scratch, { recursive: true, force: true });
}
