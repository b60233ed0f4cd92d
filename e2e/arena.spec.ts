import { expect, type Page } from "@playwright/test";
import type { SideEntity } from "../shared/games/arena/entities.ts";
import type { Replay } from "../shared/protocol/http.ts";
import { expectAccessible, skipWithoutChromium, test } from "./classroom.ts";
import { button, openLobby, takeRole } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

/** Plays every turn by `play`, and ends it from the keyboard, until the match has a result. */
async function playOut(page: Page, play: (round: number) => Promise<void>): Promise<void> {
  const result = region(page, "Result");
  for (let round = 1; ; round++) {
    const turn = region(page, "The score").filter({ hasText: new RegExp(`Your turn(Round ${round} of|Last round)`) });
    await turn.or(result).waitFor();
    if (await result.isVisible()) return;
    await play(round);
    await page.keyboard.press("e");
    await turn.waitFor({ state: "hidden" });
  }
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
  await page.getByLabel("Speed").selectOption("4");
  const coach = page.getByRole("status", { name: "Coach" });
  const team = region(page, "Your children");

  await playOut(page, async (round) => {
    if (round === 1) {
      await expect(coach).toContainText("Recruit your team");
      await button(page, /^Recruit: Hare/)
        .first()
        .click();
      await expect(team).toContainText("Hare 1 A5");
      await expect(region(page, "Rivals")).toContainText("None has been seen.");
    }
    if (round !== 2) return;
    await page.keyboard.press("n");
    await expect(coach).toContainText("Press a white cell");
    await expectAccessible(page);
    for (const key of ["Right", "Up"]) await page.keyboard.press(`Arrow${key}`);
    await expect(button(page, /^The field\. B4 · Grass/)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(team).toContainText("Hare 1 B4");
  });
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
