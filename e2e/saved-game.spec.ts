import { expect } from "@playwright/test";
import { expectAccessible, skipWithoutChromium, test } from "./classroom.ts";
import { button, heading, openLobby, takeRole } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

test("a player pauses with the space bar, and continues from the home page after a restart", async ({ classroom }) => {
  const page = await classroom.device();
  await openLobby(page, "Preparing a craniotomy", "Ada");
  await takeRole(page, "Surgeon");
  await button(page, "Start").click();
  const paused = page.getByRole("status").filter({ hasText: "Paused" });
  await heading(page, "Your role: Surgeon").click();
  await page.keyboard.press("Space");
  await expect(paused).toBeVisible();

  await page.goto("about:blank");
  await classroom.restart();
  await page.goto("/");
  await expect(heading(page, "Pick up where you left off")).toBeInViewport();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Continue" }).first().click();
  await expect(heading(page, "Your role: Surgeon")).toBeVisible();
  await expect(paused).toBeVisible();
  await page.keyboard.press("Space");
  await expect(paused).toBeHidden();
});
