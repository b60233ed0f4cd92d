import { expect } from "@playwright/test";
import { expectAccessible, skipWithoutChromium, test } from "./classroom.ts";
import { button, heading, openLobby, takeRole } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

test("a leader looks both ways, takes the children across, and reads the margin", async ({ classroom }) => {
  const page = await classroom.device();
  await openLobby(page, "Crossing the town", "Ada");
  await takeRole(page, "Group leader");
  await button(page, "Start").click();
  await expect(button(page, "Set off")).toBeVisible();
  await page.keyboard.press("ArrowUp");

  // In a pause, the looks do not go stale and nobody comes to see the group across.
  await expect(button(page, "Cross now")).toBeVisible();
  await button(page, "Pause").click();
  await button(page, "Look left").click();
  await expect(page.getByRole("region", { name: "The street" })).toContainText("To your left:");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByLabel("(just done)").filter({ visible: true })).toHaveCount(2);
  await expectAccessible(page);
  await button(page, "Cross now").click();
  await button(page, "Resume").first().click();
  await page.getByLabel("Speed").selectOption("2");

  // The traffic is drawn anew each time, so any grade will do.
  await expect(page.getByRole("listitem", { name: /^Olive Lane: (Safe|Tight|Close call)$/ })).toBeVisible();
  await button(page, "End").click();
  await button(page, "End the session").click();
  await page.getByRole("link", { name: "Open the debrief" }).click();
  await expect(heading(page, "Gaps and safety margins")).toBeVisible();
  await expect(page.getByRole("img", { name: /Gap accepted: \d/ })).toBeVisible();
  await expect(page.getByText("Did not look both ways")).toHaveCount(0);
  await expectAccessible(page);
});
