import { expect } from "@playwright/test";
import { expectAccessible, skipWithoutChromium, test } from "./classroom.ts";
import { button, followProtocol, heading, join, nameTag, openLobby, takeRole } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

const CASE = "Preparing a craniotomy";
const INSTRUCTOR = { Email: "instructor@example.org", Password: "a long enough password" };

test("two people prepare an operation with NPCs, and after a restart an instructor replays it", async ({
  classroom,
}) => {
  await test.step("the printed link makes the first account", async () => {
    const { pathname, hash } = new URL(classroom.server.setupLink as string);
    const page = await classroom.device(pathname + hash);
    await page.getByLabel("Your name").fill("Instructor");
    for (const [label, value] of Object.entries(INSTRUCTOR)) await page.getByLabel(label).fill(value);
    await button(page, "Create the account").click();
    await expect(page.getByText("Signed in as Instructor")).toBeVisible();
    await page.close();
  });

  const first = await classroom.device();
  expect(await first.evaluate(() => isSecureContext)).toBe(false);
  const code = await openLobby(first, CASE, "First");
  const second = await classroom.device();

  await test.step("the second player joins by code, and each takes a role", async () => {
    await second.getByLabel("Session code").fill(` ${code.toLowerCase()} `);
    await join(second, "<b>Second</b>");
    await takeRole(first, "Surgeon");
    await expect(button(second, /^Surgeon.*First/)).toBeDisabled();
    await takeRole(second, "Anaesthetist");
    await expect(second.getByText("Waiting for First to start")).toBeVisible();
    await expectAccessible(first);
    await button(first, "Start").click();
  });

  await test.step("each sees the other and the NPCs in the room", async () => {
    await expect(nameTag(first, "anaesthetist")).toContainText("Anaesthetist · <b>Second</b>");
    await expect(nameTag(second, "surgeon")).toContainText("Surgeon · First");
    await expect(nameTag(second, "scrub-nurse")).toContainText("Scrub nurse · NPC");
  });

  await test.step("a reload comes back to the same seat", async () => {
    await second.reload();
    await expect(heading(second, "Your role: Anaesthetist")).toBeVisible();
  });

  await test.step("the team finishes", async () => {
    await first.getByLabel("Speed").selectOption("4");
    await Promise.all([followProtocol(first), followProtocol(second)]);
    for (const page of [first, second]) await expect(heading(page, "Ready for the incision")).toBeVisible();
    await second.close();
  });

  await classroom.restart();

  await test.step("the player's device lists the session, and a stranger cannot open it", async () => {
    await first.goto("/");
    const replay = await first.getByRole("link", { name: "Replay" }).getAttribute("href");
    await first.close();
    const stranger = await classroom.device(replay as string);
    await expect(stranger.getByRole("alert")).toContainText("Only this session’s players and its instructor");
  });

  await test.step("the instructor replays it from each seat", async () => {
    const page = await classroom.device();
    await page.getByRole("link", { name: "Instructors" }).click();
    for (const [label, value] of Object.entries(INSTRUCTOR)) await page.getByLabel(label).fill(value);
    await button(page, "Sign in").click();
    await page.getByRole("listitem").filter({ hasText: "First, <b>Second</b>" }).getByRole("link").click();

    const turn = page.getByRole("region", { name: "Your turn" });
    await page.getByLabel("See as").selectOption({ label: "Surgeon · First" });
    await expect(turn.getByRole("button")).toHaveText([/Display the MRI/]);
    await page.getByLabel("See as").selectOption({ label: "Scrub nurse · NPC" });
    await expect(turn.getByRole("button")).toHaveText([/Check the packs’ seals/]);

    await button(page, "Events").click();
    await button(page, /The tube is in/).click();
    await expect(nameTag(page, "anaesthetist")).toContainText("The tube is in");
    await expectAccessible(page);

    const position = page.getByRole("slider");
    await page.getByLabel("Speed").selectOption("8");
    await button(page, "Play").click();
    await expect(position).toHaveValue((await position.getAttribute("max")) as string);
    await expect(nameTag(page, "surgeon")).toContainText("We can begin");
  });
});
