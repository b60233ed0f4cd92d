import { expect, type Page } from "@playwright/test";
import { type Classroom, expectAccessible, skipWithoutChromium, test } from "./classroom.ts";
import { button, heading, join, openLobby, takeRole } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

const SMALL = { viewport: { width: 760, height: 600 } };

const call = (page: Page, title: string | RegExp) => page.getByRole("group", { name: title });

/** The tutorial always has another patient's MRI. */
async function startTutorial(classroom: Classroom): Promise<{ surgeon: Page; nurse: Page }> {
  const surgeon = await classroom.device("/", SMALL);
  const code = await openLobby(surgeon, "Tutorial", "Sam");
  const nurse = await classroom.device("/", SMALL);
  await nurse.getByLabel("Session code").fill(code);
  await join(nurse, "Noor");
  await takeRole(surgeon, "Surgeon");
  await takeRole(nurse, "Circulating nurse");
  await button(surgeon, "Start").click();
  await surgeon.getByLabel("Speed").selectOption("4");
  return { surgeon, nurse };
}

async function takeTurn(page: Page, act: string): Promise<void> {
  await page.getByRole("region", { name: "Your turn" }).getByRole("button", { name: act }).press("Enter");
}

/** Takes the step that opens a document, and gives what its first line says. */
async function read(page: Page, act: string): Promise<string> {
  await takeTurn(page, act);
  const words = await page.getByRole("dialog").getByRole("definition").first().innerText();
  await page.getByRole("dialog").press("Escape");
  await expect(page.getByRole("log")).toContainText(act);
  return words;
}

async function readThePapers({ surgeon, nurse }: { surgeon: Page; nurse: Page }) {
  const [onScan, onWrist] = await Promise.all([
    takeTurn(surgeon, "Display the MRI").then(() => read(surgeon, "Study the MRI")),
    read(nurse, "Read her wristband"),
  ]);
  expect(onScan).not.toBe(onWrist);
  return { onScan, onWrist };
}

async function select(page: Page, source: string, words: string): Promise<void> {
  await page.getByRole("region", { name: source, exact: true }).getByRole("button", { name: words }).press("Enter");
}

async function vote(page: Page, ballot: "Go" | "No-Go"): Promise<void> {
  await call(page, "Go or No-Go?").getByRole("button", { name: ballot, exact: true }).press("Enter");
}

async function openDebrief(page: Page) {
  await page.getByRole("link", { name: /debrief/i }).click();
  return page.getByRole("article", { name: "The MRI was another patient’s" });
}

test("a surgeon and a nurse catch the wrong MRI together, and postpone", async ({ classroom }) => {
  const { surgeon, nurse } = await startTutorial(classroom);
  const { onScan, onWrist } = await readThePapers({ surgeon, nurse });
  // An NPC steps in when people are slow, and a test's hands are no faster at a higher speed.
  await surgeon.getByLabel("Speed").selectOption("1");

  await test.step("the nurse has the name on the MRI only once the surgeon tells her", async () => {
    await button(nurse, "Notebook").press("Enter");
    await expect(nurse.getByRole("region", { name: "Wristband" })).toContainText(onWrist);
    await expect(nurse.locator("body")).not.toContainText(onScan);
    await button(surgeon, "Notebook").press("Enter");
    await select(surgeon, "MRI", onScan);
    await button(surgeon, "Tell Circulating nurse").press("Enter");
    await expect(call(nurse, "Surgeon tells you")).toContainText(onScan);
    await button(nurse, "Read back").press("Enter");
    await button(surgeon, "Confirm").press("Enter");
  });

  await test.step("she sets it against the wristband, and he listens", async () => {
    await select(nurse, "Wristband", onWrist);
    await select(nurse, "MRI", onScan);
    await button(nurse, "Report a conflict").press("Enter");
    await expect(call(surgeon, "Circulating nurse has a concern")).toContainText(onWrist);
    await button(surgeon, "Take it seriously").press("Enter");
  });

  await test.step("the team votes No-Go", async () => {
    await surgeon.getByLabel("Speed").selectOption("4");
    await Promise.all([vote(surgeon, "No-Go"), vote(nurse, "No-Go")]);
    for (const page of [surgeon, nurse]) await expect(heading(page, "No-Go: the right call")).toBeVisible();
    await surgeon.close();
  });

  await test.step("the debrief credits her, and counts their loop as closed", async () => {
    await expect(await openDebrief(nurse)).toContainText("Caught by: Circulating nurse");
    await expect(nurse.getByRole("region", { name: "Closed-loop communication" })).toContainText("Closed: 1 of 1");
  });
});

test("two people miss the wrong MRI, and the debrief shows that it stopped with the surgeon", async ({ classroom }) => {
  const { surgeon, nurse } = await startTutorial(classroom);
  const { onScan } = await readThePapers({ surgeon, nurse });

  await test.step("she ticks every item without asking, and both vote Go", async () => {
    await read(nurse, "Ask her date of birth and allergies");
    await read(nurse, "Read the consent form");
    for (const place of [1, 2, 3]) {
      await call(nurse, `${place} of 3`).getByRole("button", { name: "Tick it aloud" }).press("Enter");
    }
    await Promise.all([vote(surgeon, "Go"), vote(nurse, "Go")]);
    await expect(heading(nurse, "The error reached the patient")).toBeVisible();
    await surgeon.close();
  });

  const trouble = await openDebrief(nurse);
  const trail = trouble.getByRole("table", { name: onScan });

  await test.step("only the surgeon ever knew the name", async () => {
    await expect(trouble).toContainText("Nobody caught it");
    await expect(trail.getByRole("row")).toHaveText([
      /^Surgeon.*Saw it.*It stopped here$/,
      /^Anaesthetist.*Never knew$/,
      /^Circulating nurse.*Never knew$/,
      /^Scrub nurse.*Never knew$/,
    ]);
    await expectAccessible(nurse);
  });

  await test.step("that moment opens in the replay, with the MRI as he saw it", async () => {
    await trail.getByRole("button", { name: /^Replay from/ }).click();
    await nurse.getByLabel("See as").selectOption({ label: "Surgeon · Sam" });
    await expect(nurse.getByRole("dialog", { name: "MRI" })).toContainText(onScan);
    await expectAccessible(nurse);
  });
});
