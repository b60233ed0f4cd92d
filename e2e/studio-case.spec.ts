import { expect, type Page } from "@playwright/test";
import { drawing, lanes } from "../server/games/operating-room/testing/drawing.ts";
import { PASSWORD } from "../server/testing/device.ts";
import { expectAccessible, skipWithoutChromium, test } from "./classroom.ts";
import { button, heading, join } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const SMALL = { viewport: { width: 760, height: 600 } };

/** It has no drawing. Only one of the two ways is taken, and the gateway where they meet waits for both. */
const ADMISSION = drawing(
  "start > Greet > xor > Shave > and > Confirm > Incise > end, xor > Wash > and",
  lanes({ Nurse: ["start", "Greet"], Surgeon: ["xor", "Shave", "Wash", "and", "Confirm", "Incise", "end"] }),
);

const shape = (page: Page, id: string) => page.locator(`.case-board [data-element-id="${id}"]`);
const tally = (page: Page, id: string) => page.locator(`[data-tally="${id}"]`);
const choose = (page: Page, question: string, label: string) =>
  page.getByLabel(question, { exact: true }).selectOption({ label });

test("an instructor makes a case of her own diagram, and a learner plays it", async ({ classroom }) => {
  const teacher = await classroom.device(`/invitation${new URL(classroom.server.setupLink as string).hash}`, LAPTOP);
  await teacher.getByLabel("Your name").fill("Grace");
  await teacher.getByLabel("Email").fill("grace@example.org");
  await teacher.getByLabel("Password").fill(PASSWORD);
  await teacher.getByLabel("Password").press("Enter");
  await button(teacher, "New class").click();
  await teacher.locator("dialog input").fill("Second year");
  await teacher.locator("dialog input").press("Enter");
  await expect(heading(teacher, "Second year")).toBeVisible();

  await test.step("she uploads a diagram, and its deadlock shows on the gateway", async () => {
    await teacher.goto("/studio");
    await teacher
      .getByLabel("Or start from a file")
      .setInputFiles({ name: "Admission.bpmn", mimeType: "application/xml", buffer: Buffer.from(ADMISSION) });
    await expect(teacher.locator('[data-container-id="and"]')).toContainText("Deadlock");
    await expect(teacher.locator(".bjs-powered-by")).toBeInViewport();
    await expectAccessible(teacher);
  });

  await test.step("she repairs it, and binds a task to an object", async () => {
    await shape(teacher, "and").click();
    await choose(teacher, "Where the ways meet", "Go on when one way arrives");
    await expect(teacher.getByText("No problems.")).toBeVisible();
    await expect(teacher.getByText("Deadlock")).toHaveCount(0);
    await choose(teacher, "Element", "Greet");
    await choose(teacher, "Where", "Patient");
    await teacher.getByLabel("Name, in English").fill("Greet her");
    await expect(shape(teacher, "Greet")).toHaveText("Greet her");
  });

  await test.step("she hides an allergy on the anaesthesia sheet", async () => {
    await button(teacher, "Hide an anomaly").click();
    await choose(teacher, "Where does it show?", "Anaesthesia sheet");
    await choose(teacher, "What is wrong there?", "Allergies: Her throat swelled after a cephalosporin");
    await button(teacher, "Next").click();
    await choose(teacher, "Who sees it, and when?", "Greet her");
    await choose(teacher, "Which task is the last chance to catch it?", "Confirm");
    await button(teacher, "Next").click();
    await choose(teacher, "How often is it there?", "In every game");
    await teacher.getByLabel("Its name in the debrief").fill("An allergy on the sheet");
    await button(teacher, "Hide it").click();
    await expect(teacher.locator('[data-container-id="Greet"]').getByLabel("An anomaly can show here")).toBeVisible();
  });

  await test.step("in rehearsal, every team stops before the incision", async () => {
    await button(teacher, "Rehearse").click();
    await expect(teacher.getByText("Runs played: 100 of 100")).toBeVisible();
    await expect(tally(teacher, "Greet")).toHaveText("100%");
    await expect(tally(teacher, "Confirm")).toHaveText(/^0%No-Go: \d+$/);
    await expect(tally(teacher, "Incise")).toHaveText("0%");
    await expectAccessible(teacher);
  });

  await test.step("she publishes it, and launches it for her class", async () => {
    await button(teacher, "Publish").click();
    await button(teacher, "Publish this version").click();
    await teacher.getByRole("link", { name: "Launch a lesson" }).click();
    await button(teacher, "Launch the lesson").click();
  });

  const code = await teacher
    .getByRole("link", { name: /^Code / })
    .first()
    .innerText();
  const ada = await classroom.device(`/join/${code.replace("Code", "").trim()}`, SMALL);

  await test.step("a learner reads the sheet as the nurse, speaks up, and votes No-Go", async () => {
    await join(ada, "Ada");
    await button(teacher, "Form the teams").click();
    await expect(ada.locator(".own-role")).toContainText("Nurse");
    await button(teacher, "Start all").click();
    await expect(teacher.getByText("Under way")).toBeVisible();
    await teacher.close();
    await ada.getByRole("region", { name: "Your turn" }).getByRole("button", { name: "Greet her" }).press("Enter");
    await button(ada, "Notebook").press("Enter");
    await ada
      .getByRole("region", { name: "Anaesthesia sheet", exact: true })
      .getByRole("button", { name: "Her throat swelled" })
      .press("Enter");
    await button(ada, "Raise a concern").press("Enter");
    await ada.getByRole("group", { name: "Go or No-Go?" }).getByRole("button", { name: "No-Go" }).press("Enter");
    await expect(heading(ada, "No-Go: the right call")).toBeVisible();
  });

  await test.step("the debrief names the anomaly, and credits her", async () => {
    await ada.getByRole("link", { name: /debrief/i }).click();
    await expect(ada.getByRole("article", { name: "An allergy on the sheet" })).toContainText("Caught by: Nurse");
  });
});
