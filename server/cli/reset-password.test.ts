import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { lockFolder } from "../store/lock.ts";
import { openStore } from "../store/store.ts";
import { prepareDataFolder } from "../testing/data-folder.ts";
import { PASSWORD } from "../testing/device.ts";
import { scratchFolder } from "../testing/scratch.ts";
import { resetPassword } from "./reset-password.ts";

const scratch = scratchFolder();
const email = "ana@example.org";

beforeEach(() => void vi.stubEnv("DATABASE_URL", ""));
afterEach(() => void vi.restoreAllMocks());

test("the printed password replaces the old one, and the account is signed out", async () => {
  const folder = await prepareDataFolder(join(scratch, "data"));
  const before = await openStore({ folder });
  const signedUp = await before.accounts.signUp(await before.accounts.invite(true), {
    name: "Ana",
    email,
    password: PASSWORD,
  });
  const cookie = ("cookies" in signedUp && signedUp.cookies[0]?.split(";")[0]) || "";
  expect(await before.accounts.whoIs(cookie)).toMatchObject({ email });
  await before.close();

  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  await resetPassword("Ana@Example.org", { data: folder, json: true });
  const { password } = JSON.parse(printed.mock.lastCall?.[0]);

  const { accounts, close } = await openStore({ folder });
  onTestFinished(close);
  expect(await accounts.whoIs(cookie)).toBeNull();
  expect(await accounts.signIn({ email, password: PASSWORD })).toEqual({ refused: "wrong-password" });
  expect(await accounts.signIn({ email, password })).toHaveProperty("cookies");
  expect(await accounts.resetPassword("nobody@example.org")).toEqual({ refused: "not-found" });
});

test("a folder without a database is named, and none is made", async () => {
  const data = join(scratch, "mistyped");
  await expect(resetPassword(email, { data })).rejects.toThrow(`There is no database in ${data}.`);
  expect(existsSync(data)).toBe(false);
});

test("a folder that a server holds says to stop it", async () => {
  const data = join(scratch, "held");
  await mkdir(join(data, "postgres"), { recursive: true });
  const unlock = await lockFolder(data);
  onTestFinished(() => unlock?.());
  await expect(resetPassword(email, { data })).rejects.toThrow("locked by a running server. Stop it");
});
