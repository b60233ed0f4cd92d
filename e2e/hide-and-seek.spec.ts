import { expect } from "@playwright/test";
import { expectAccessible, skipWithoutChromium, test } from "./classroom.ts";
import { button, heading, takeRole } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

test("a player hides, and then reads the seeker's belief in the debrief and the replay", async ({ classroom }) => {
  const page = await classroom.device();
  const belief = page.getByRole("figure", { name: "Chance of a hider, as Atalanta sees it" });
  await page
    .getByRole("article")
    .filter({ hasText: "Hide-and-seek" })
    .getByRole("button", { name: "Play now" })
    .click();
  await takeRole(page, "Minotaur");
  await button(page, "Start").click();
  await expect(button(page, "Run and hide")).toBeVisible();
  await expect(belief).toBeVisible();
  await expectAccessible(page);

  // The maze is centred, and scaled to fit 9 columns by 7 rows and a rim. No fork looks into its corner A1.
  const maze = page.getByRole("img", { name: "The maze, seen from above" });
  const { width = 0, height = 0 } = (await maze.boundingBox()) ?? {};
  const scale = Math.min(width / 684, height / 518);
  await maze.click({ position: { x: width / 2 - 272 * scale, y: height / 2 - 180 * scale } });

  await page.getByLabel("Speed").selectOption("4");
  await expect(page.getByRole("list", { name: "Rounds played" })).toContainText("Round 1 of 3");
  await page.getByLabel("Speed").selectOption("1");
  await button(page, "Give up").click();
  await page.getByRole("link", { name: "Open the debrief" }).click();
  await expect(heading(page, "Hide-and-seek: how Atalanta reasoned")).toBeVisible();
  await expect(page.getByText("to A1, where Minotaur really was")).toBeVisible();
  await expectAccessible(page);

  await button(page, "See it in the replay").click();
  await expect(page.getByText("The seeker’s doubt, in cells").first()).toBeVisible();
  await expect(belief).toBeVisible();
});
