import { expect, type Page } from "@playwright/test";
import { PASSWORD } from "../server/testing/device.ts";
import { expectAccessible, skipWithoutChromium, test } from "./classroom.ts";
import { button, takeRole } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

const debuggerOf = (page: Page) => page.getByRole("region", { name: "Debugger" });
const runningNode = (page: Page) => debuggerOf(page).locator("[aria-current=step]");
/** In the shipped camp, only a counsellor who is overruled says this. */
const bubbles = (page: Page) => page.locator(".world-pins").getByText("If you insist.");

/** From the studio to the camp's first minute of free play, with the debugger on Zeus. */
async function play(page: Page): Promise<void> {
  await button(page, "Play it").click();
  await takeRole(page, "Director");
  await button(page, "Start").click();
  await page.getByRole("region", { name: "Today’s dilemma" }).getByRole("button").last().click();
  await button(page, "Debugger").click();
  await debuggerOf(page).getByRole("button", { name: "Zeus" }).click();
  await button(page, "Open the gates").click();
  await page.getByLabel("Speed").selectOption("4");
}

test("a designer edits a tree, and sees in the debugger that a child behaves differently", async ({ classroom }) => {
  const { hash } = new URL(classroom.server.setupLink as string);
  const page = await classroom.device(`/invitation${hash}`, { viewport: { width: 1366, height: 768 } });
  await page.getByLabel("Your name").fill("Grace");
  await page.getByLabel("Email").fill("grace@example.org");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByLabel("Password").press("Enter");
  await page.getByRole("link", { name: "Studio" }).click();
  await page
    .getByRole("listitem")
    .filter({ hasText: "Day camp" })
    .getByRole("button", { name: "Start from nothing" })
    .click();
  await expect(page.getByText("No problems.")).toBeVisible();
  const studio = page.url();

  await test.step("as shipped, he walks to the green and plays", async () => {
    await play(page);
    await expect(runningNode(page)).toContainText("Play freely");
    await expect(bubbles(page)).toHaveCount(0);
    await expectAccessible(page);
  });

  await test.step("she changes the tree by pointer and by keyboard, and mends a problem on its node", async () => {
    await page.goto(studio);
    await button(page, /^Play on the green/).click();
    const nodes = page.getByRole("list", { name: "Behaviour tree" }).getByRole("button");
    const fields = page.getByRole("region", { name: "Selected node" });

    await nodes.filter({ hasText: "Play freely" }).click();
    await button(page, "Add: Act").click();
    await fields.getByLabel("What").selectOption("Say");
    await fields.getByLabel("Where or how").selectOption("“If you insist.”");
    await expect(nodes.last()).toContainText("Never reached");
    await expectAccessible(page);

    await nodes.last().dragTo(nodes.nth(1), { targetPosition: { x: 40, y: 4 } });
    await expect(nodes).toHaveText([/In order/, /^Say “If you insist.”$/, /Walk to the green/, /Play freely/]);

    for (const key of ["ArrowDown", "Delete", "Enter"]) await page.keyboard.press(key);
    await expect(fields.getByLabel("What")).toBeFocused();
    await fields.getByLabel("What").selectOption("Be seen to");
    await fields.getByLabel("Where or how").selectOption("cheer");
    await nodes.last().press("Shift+ArrowUp");
    await nodes.first().click();
    await page.getByLabel("Wrap in…").selectOption("Repeat");
    await expect(nodes).toHaveText([/Repeat/, /In order/, /cheer, for 3 s/, /If you insist/]);
  });

  await test.step("now he cheers at the gate and calls out, and she follows him tick by tick", async () => {
    await play(page);
    await expect(bubbles(page).first()).toBeVisible();
    await expect(runningNode(page)).toContainText("Be seen to cheer");

    const clock = debuggerOf(page).locator("time");
    const tenths = async () => {
      const [minutes = 0, seconds = 0] = (await clock.innerText()).split(":").map(Number);
      return Math.round(600 * minutes + 10 * seconds);
    };
    await debuggerOf(page).getByRole("button", { name: "Pause" }).click();
    await expect(debuggerOf(page).getByRole("button", { name: "Resume" })).toBeVisible();
    const paused = await tenths();
    await button(page, "One tick").click();
    await expect.poll(tenths).toBe(paused + 1);
    await button(page, "One second").click();
    await expect.poll(tenths).toBe(paused + 11);

    await button(page, "Resources").click();
    await expect(debuggerOf(page).getByRole("heading", { level: 4 })).toHaveText([
      "Wished",
      "Acquired",
      "Threatened",
      "Lost",
    ]);
    await expectAccessible(page);
  });
});
