import { expect } from "@playwright/test";
import { expectAccessible, skipWithoutChromium, test } from "./classroom.ts";
import { button, heading, join, openLobby, takeRole } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

const CASE = "Preparing a craniotomy";
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const MOST_JOIN_BYTES = 200_000;

test("a phone joins by the link on a light page, and a wrong code is explained", async ({ classroom }) => {
  const host = await classroom.device();
  await expect(button(host, "Watch NPCs play").first()).toBeVisible();
  await expectAccessible(host);
  await openLobby(host, CASE, "Host");

  const phone = await classroom.device(await host.getByLabel("Link to join", { exact: true }).inputValue(), PHONE);
  await expect(heading(phone, CASE)).toBeVisible();
  await phone.waitForLoadState("networkidle");
  const sizes = await phone.evaluate(() =>
    performance.getEntries().flatMap((entry) => (entry instanceof PerformanceResourceTiming ? entry.transferSize : [])),
  );
  const bytes = sizes.reduce((sum, size) => sum + size);
  test.info().annotations.push({ type: "bytes of the join page", description: String(bytes) });
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(MOST_JOIN_BYTES);
  await expectAccessible(phone);
  await join(phone, "Guest");
  await takeRole(phone, "Scrub nurse");
  await expect(button(host, /^Scrub nurse.*Guest/)).toBeDisabled();

  await phone.goto("/join/ZZZZZZ");
  await expect(phone.getByRole("alert")).toHaveText("No session has this code. Check it and try again.");
  await button(phone, "Français").click();
  await phone.reload();
  await expect(phone.getByRole("alert")).toContainText("Aucune séance n’a ce code");
});

test("a latecomer takes over from an NPC, and keeps the seat through a restart of the server", async ({
  classroom,
}) => {
  const page = await classroom.device();
  await page.getByRole("article").filter({ hasText: CASE }).getByRole("button", { name: "Watch NPCs play" }).click();
  await expect(page.getByRole("log")).toContainText("Surgeon NPC Display the MRI");
  await button(page, "Surgeon").click();
  await expect(heading(page, "Your role: Surgeon")).toBeVisible();

  await classroom.restart(() => expect(page.getByRole("alert")).toContainText("Connection lost"));
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(heading(page, "Your role: Surgeon")).toBeVisible();
  await expect(page.getByRole("log")).toContainText("Surgeon NPC Display the MRI");

  const secondTab = await page.context().newPage();
  await secondTab.goto(page.url());
  await expect(heading(secondTab, "Your role: Surgeon")).toBeVisible();
  await expect(button(page, "Play here instead")).toBeVisible();
});
