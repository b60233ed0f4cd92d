import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { PASSWORD } from "../server/testing/device.ts";
import { Pupil } from "../server/testing/lesson.ts";
import { expectAccessible, skipWithoutChromium, test } from "./classroom.ts";
import { button, join } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const PROFESSIONS = ["Chirurgie", "IADE", "Infirmière", "Infirmier"];
/** If any page took these for markup or a formula, the test would see an error or miss the words. */
const SLY = { name: "=Ada <img src=x onerror=fail()>", words: "<script>fail()</script> +1" };
const NAMES = [SLY.name, ...Array.from({ length: 29 }, (_, index) => `Learner ${index + 2}`)];
const ROSTER = [
  "Promotion 2",
  "",
  "Nom;Métier",
  ...NAMES.map((name, index) => `${name};${PROFESSIONS[index % 4]}`),
].join("\n");

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).first();
const confirm = (page: Page) => page.locator("dialog [type=submit]").click();

test("an instructor takes a class of thirty through a lesson, in eight teams", async ({ classroom }) => {
  const { address, setupLink } = classroom.server;
  const teacher = await classroom.device(`/invitation${new URL(setupLink as string).hash}`, LAPTOP);
  const cards = teacher.locator(".team-card");

  await test.step("she makes a class, pastes its roster and launches a case", async () => {
    await teacher.getByLabel("Your name").fill("Grace");
    await teacher.getByLabel("Email").fill("grace@example.org");
    await teacher.getByLabel("Password").fill(PASSWORD);
    await teacher.getByLabel("Password").press("Enter");
    await button(teacher, "New class").click();
    await teacher.locator("dialog input").fill(SLY.words);
    await confirm(teacher);
    await button(teacher, /^Import/)
      .first()
      .click();
    await teacher.locator("dialog textarea").fill(ROSTER);
    await button(teacher, /^Preview/).click();
    await expect(teacher.locator("dialog").getByText(SLY.name)).toBeVisible();
    await expectAccessible(teacher);
    await teacher.locator("dialog .primary").click();
    await expect(teacher.locator("dialog")).toBeHidden();
    await expectAccessible(teacher);
    await link(teacher, "Launch a lesson").click();
    await teacher.getByLabel("Scenario").selectOption("wrong-site");
    await teacher.getByLabel("Time limit").fill("20");
    await expectAccessible(teacher);
    await button(teacher, "Launch the lesson").click();
  });

  const code = (await link(teacher, /^Code /).innerText()).replace("Code", "").trim();
  const wall = new URL(teacher.url()).pathname;
  const ada = await classroom.device(`/join/${code}`);
  await join(ada, SLY.name);
  await expect(ada.getByText(`You are in, ${SLY.name}`)).toBeVisible();
  await expectAccessible(ada);
  const pupils = await Promise.all(NAMES.slice(1).map((name) => Pupil.join(address, code, name)));
  await expect(teacher.getByText("Joined: 30")).toBeVisible();
  await button(teacher, "Form the teams").click();
  await expect(cards).toHaveCount(8);
  const links = await Promise.all(pupils.map((pupil) => pupil.enter()));
  const adasCard = cards.filter({ hasText: SLY.name });

  await test.step("everyone sits by profession, and the wall follows the teams", async () => {
    await expect(ada.locator(".own-role")).toContainText("Surgeon");
    await expectAccessible(ada);
    for (const [index, { status }] of links.entries()) {
      const { seat } = status.people.find(({ name }) => name === NAMES[index + 1]) ?? {};
      expect(seat).toMatch([/^surgeon$/, /^anaesthetist$/, /nurse$/, /nurse$/][(index + 1) % 4] as RegExp);
    }
    await button(teacher, "Start all").click();
    await expect.poll(() => Math.min(...links.map(({ tick }) => tick))).toBeGreaterThan(20);
    const replies = await Promise.all(links.map((each) => each.does({ type: "walk", to: [2, 2] })));
    expect(replies).toEqual(links.map(() => ({ ok: true })));
    await button(ada, "Call the instructor").click();
    await expect(adasCard).toContainText("has a hand up");
    await adasCard.getByRole("button").first().click();
    await teacher.keyboard.press("b");
    await teacher.locator(".bookmark-receipt input").fill(SLY.words);
    await teacher.keyboard.press("Enter");
  });

  await test.step("she holds the class and speaks to it", async () => {
    await button(teacher, "Pause all").click();
    await expect(ada.getByText("Your instructor has paused the session.")).toBeVisible();
    await button(teacher, "Message").first().click();
    await teacher.keyboard.type(SLY.words);
    await teacher.keyboard.press("Enter");
    await expect(ada.locator(".announcement")).toContainText(SLY.words);
    await expect.poll(() => links.filter(({ chat, status }) => chat.length === 1 && status.held).length).toBe(29);
    for (const page of [teacher, ada]) await expectAccessible(page);
    await button(teacher, "End the round").click();
    await confirm(teacher);
    await link(ada, "Open the debrief").click();
    await expect(ada).toHaveURL(/debrief/);
  });

  const session = new URL(ada.url()).pathname.split("/").at(-1);
  await test.step("the class's debrief hides names, and every page after the game is accessible", async () => {
    await link(teacher, "Debrief the class").click();
    await expect(button(teacher, "Show names")).toBeVisible();
    while (await button(teacher, "Next slide").isEnabled()) {
      await expect(teacher.locator("body")).not.toContainText(/Learner \d|=Ada/);
      await button(teacher, "Next slide").click();
    }
    await expectAccessible(teacher);
    await teacher.goto(wall);
    const group = await link(teacher, SLY.words).getAttribute("href");
    const pages = [`${wall}/code`, `${wall}/answers`, `${wall}/report`, `${group}/results`, `${group}/records`];
    for (const path of [
      ...pages,
      "/instructor/records",
      "/me",
      `/guided/${session}`,
      `/debrief/${session}`,
      `/review/${session}`,
    ]) {
      await teacher.goto(path);
      await expect(teacher.getByRole("heading", { level: 1 }).first()).toBeVisible();
      await expect(teacher.getByText("That did not work")).toBeHidden();
      await expectAccessible(teacher);
    }
  });

  await test.step("one team plays again from a moment, and the two are compared", async () => {
    await teacher.goto(`/review/${session}?tick=10`);
    await button(teacher, "Play again from here").click();
    await button(teacher, "With the same team").click();
    await expect(teacher.getByText("Again from 0:01")).toBeVisible();
    await expect(ada.getByText("Your instructor has paused the session.")).toBeVisible();
    await button(teacher, "End the round").click();
    await confirm(teacher);
    await link(ada, "Open the debrief").click();
    await link(ada, "Compare").click();
    await expect(ada).toHaveURL(/compare/);
    await expectAccessible(ada);
  });

  await test.step("the next round rotates the nurses, and the results keep names as text", async () => {
    const seatsOfNurses = () => cards.locator("li", { hasText: /Learner (3|7|11)\D/ }).allInnerTexts();
    const before = await seatsOfNurses();
    await button(teacher, "Next round").click();
    await button(teacher, "Rotate the roles").click();
    await expect(ada.getByText("Round 2")).toBeVisible();
    await expect.poll(async () => (await seatsOfNurses()).filter((seat) => !before.includes(seat))).toHaveLength(3);

    const downloading = teacher.waitForEvent("download");
    await teacher.evaluate((path) => location.assign(path), `/api${wall}/results.csv`);
    const rows = await readFile(await (await downloading).path(), "utf8");
    for (const name of [`'${SLY.name}`, ...NAMES.slice(1)]) expect(rows).toContain(name);
  });
});
