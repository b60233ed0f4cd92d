import { expect, type Page } from "@playwright/test";
import type { SideEntity } from "../shared/games/arena/entities.ts";
import type { Replay } from "../shared/protocol/http.ts";
import { expectAccessible, skipWithoutChromium, test } from "./classroom.ts";
import { button, openLobby, takeRole } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

const ownTurn = (page: Page) => region(page, "The score").filter({ hasText: "Your turn" });

/** Ends each turn from the keyboard, until the match has a result. */
async function passToTheEnd(page: Page): Promise<void> {
  const result = region(page, "Result");
  await expect(async () => {
    if (await ownTurn(page).isVisible()) await page.keyboard.press("e");
    expect(await result.isVisible()).toBe(true);
  }).toPass({ intervals: [100] });
}

test("a newcomer plays a match against a bot, is sent nothing from under the fog, and then sees it all", async ({
  classroom,
}) => {
  const page = await classroom.device();
  let received = "";
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => (received += payload.toString("latin1"))),
  );
  await openLobby(page, "Capture the flag: the meadow", "Ada");
  await takeRole(page, "Red");
  await button(page, /^The Raider/).click();
  await button(page, /^Default/).click();
  await button(page, "Start").click();

  await expect(page.getByRole("dialog", { name: "The default rules" })).toContainText("Tags out in");
  await expectAccessible(page);
  await button(page, "To the field").click();
  const coach = page.getByRole("status", { name: "Coach" });
  const team = region(page, "Your children");
  await expect(coach).toContainText("Recruit your team");
  await button(page, /^Recruit: Hare/).click();
  await expect(team).toContainText("Hare 1 A5");
  await expect(region(page, "Rivals")).toContainText("None has been seen.");
  await button(page, "End turn").click();

  await expect(coach).toContainText("Press a child");
  await page.keyboard.press("n");
  await expect(coach).toContainText("Press a white cell");
  await expectAccessible(page);
  for (const [key, cell] of Object.entries({ ArrowRight: "B5", ArrowUp: "B4" })) {
    await page.keyboard.press(key);
    await expect(button(page, new RegExp(`^The field\\. ${cell}`))).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await expect(team).toContainText("Hare 1 B4");

  await page.getByLabel("Speed").selectOption("4");
  await passToTheEnd(page);
  await expect(region(page, "Result")).toContainText("Blue");

  const replayed = page.waitForResponse(/\/replay$/);
  await page.getByRole("link", { name: "Watch the replay" }).click();
  const { recording } = (await (await replayed).json()) as Replay;
  const told = (side: string) =>
    recording.reels
      .flat()
      .flatMap(({ set }) => set as SideEntity[])
      .filter(({ id }) => id === `side:${side}`)
      .map(({ data }) => data);
  const walksOf = (parts: SideEntity["data"][]) =>
    parts.flatMap(({ trails }) => trails).map(({ cells }) => JSON.stringify(cells));
  const [seen, blues] = [walksOf(told("red")), walksOf(told("blue"))];
  const hidden = blues.filter((walk) => !seen.includes(walk));
  // The walks that Red saw are found on the wire, so the hidden ones would be too.
  expect(seen.filter((walk) => received.includes(`"cells":${walk}`))).not.toEqual([]);
  expect(hidden).not.toEqual([]);
  expect(hidden.filter((walk) => received.includes(`"cells":${walk}`))).toEqual([]);
  expect(received).not.toContain('"side":"blue","tokens"');
  expect(received).toContain('"side":"red","tokens"');

  await page.getByRole("button", { name: "Panel" }).click();
  await expect(region(page, "Blue’s children")).toBeVisible();
  await page.getByLabel("See as").selectOption("red");
  await expect(region(page, "Blue’s children")).toBeHidden();
});
