import { expect, type Page } from "@playwright/test";
import { PASSWORD } from "../server/testing/device.ts";
import { expectAccessible, skipWithoutChromium, test } from "./classroom.ts";
import { button, heading } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

const TITLE = "Nights <img src=x onerror=fail()>";

const link = (page: Page, name: string) => page.getByRole("link", { name }).first();
const titleOf = (page: Page) => page.getByLabel("Title, in English");
const expectSaved = (page: Page) => expect(page.getByText("Saved", { exact: true })).toBeVisible();

test("a draft outlives a dropped link, a closed tab and a second tab, and its version a restart", async ({
  classroom,
}) => {
  const invitation = `/invitation${new URL(classroom.server.setupLink as string).hash}`;
  let page = await classroom.device(invitation, { viewport: { width: 1366, height: 768 } });
  const browser = page.context();
  const reopen = async (address: string) => {
    const tab = await browser.newPage();
    await tab.goto(address);
    await tab.getByTitle("Rename").click();
    return tab;
  };

  await test.step("she makes a class, and copies the tutorial", async () => {
    await page.getByLabel("Your name").fill("Grace");
    await page.getByLabel("Email").fill("grace@example.org");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.getByLabel("Password").press("Enter");
    await button(page, "New class").click();
    await page.locator("dialog input").fill("Second year");
    await page.locator("dialog input").press("Enter");
    await expect(heading(page, "Second year")).toBeVisible();
    await page.goto("/instructor");
    await link(page, "Studio").click();
    await expect(heading(page, "Start a scenario")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Edit a copy").first().click();
    await expect(page.getByText("No problems.")).toBeVisible();
  });
  const address = page.url();

  await test.step("a problem leads to its field, and undo mends it", async () => {
    await button(page, /^Briefing/).click();
    await page.getByLabel("Length to announce").fill("9000");
    await button(page, /^Roles/).click();
    await page.getByRole("complementary").getByRole("button", { name: "This must be 600 or less." }).click();
    await expect(page.getByLabel("Length to announce")).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.press("Control+z");
    await expect(page.getByText("No problems.")).toBeVisible();
    await expectSaved(page);
  });

  await test.step("what she types offline is there when she opens it again", async () => {
    await browser.setOffline(true);
    await titleOf(page).fill("Typed offline");
    await expect(page.getByText("Not saved")).toBeVisible();
    await page.close();
    await browser.setOffline(false);
    page = await reopen(address);
    await expect(titleOf(page)).toHaveValue("Typed offline");
    await expectSaved(page);
  });

  await test.step("a second tab does not overwrite the first unasked", async () => {
    const other = await reopen(address);
    await page.route("**/draft?*", (route) => route.abort());
    await titleOf(page).fill(TITLE);
    await titleOf(other).fill("From the other tab");
    await expectSaved(other);
    await other.close();
    await page.unrouteAll();
    await button(page, "Keep mine").click();
    await expectSaved(page);
  });

  await test.step("she rehearses, stops, publishes and exports", async () => {
    // Its later turns are held, so that it cannot finish before it is stopped.
    await page.route(/runs\?first=(?!1&)/, () => {});
    await button(page, "Rehearse").click();
    await expect(heading(page, "Endings")).toBeVisible();
    await button(page, "Stop").click();
    await expect(button(page, "Go on")).toBeVisible();
    await button(page, "Publish").click();
    await button(page, "Publish this version").click();
    await expect(page.getByText("Version 1 is published.")).toBeVisible();
    await expectAccessible(page);
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    expect(file.suggestedFilename()).toBe("Nights img src x onerror fail.scenario");
  });

  await test.step("after a restart the class is offered the version, whatever the draft has become", async () => {
    await titleOf(page).fill("A later draft");
    await expectSaved(page);
    await classroom.restart();
    await link(page, "Launch a lesson").click();
    await expect(page.getByLabel("Scenario").locator("option:checked")).toHaveText(`${TITLE} (version 1, by Grace)`);
    await button(page, /^Launch/).click();
    await expect(page).toHaveURL(/\/lessons\//);
    await expect(page.getByText(TITLE).first()).toBeVisible();
  });
});
