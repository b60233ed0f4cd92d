import { expect } from "@playwright/test";
import { Device } from "../server/testing/device.ts";
import { skipWithoutChromium, test } from "./classroom.ts";
import { button, heading, join, takeRole } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

test("a page keeps its seat through a reload in each phase, a freeze and a crash", async ({ classroom }) => {
  const ada = new Device(classroom.server.address);
  const session = await ada.create("Ada", { scenario: "neuro-preparation" });
  const leader = await ada.connect(session);
  const page = await classroom.device(`/join/${session.code}`);
  await join(page, "Ben");
  await takeRole(page, "Surgeon");
  const inSeat = heading(page, "Your role: Surgeon");
  const paused = page.getByRole("status").filter({ hasText: "Paused" });

  await test.step("a reload in the lobby, in play and in a pause", async () => {
    await page.reload();
    await expect(button(page, /^Surgeon/)).toHaveAttribute("aria-pressed", "true");
    for (const change of ["start", "pause"]) {
      await leader.asks(change);
      await page.reload();
      await expect(inSeat).toBeVisible();
    }
    await expect(paused).toBeVisible();
    expect(leader.status.people).toMatchObject([{ name: "Ada" }, { name: "Ben", seat: "surgeon", present: true }]);
  });

  await test.step("a frozen page shows the present on its return", async () => {
    const secondsBehind = async () => {
      const present = leader.tick / 10;
      const [, minutes, seconds] = /(\d+):(\d+)/.exec(await page.getByRole("banner").locator("time").innerText()) ?? [];
      return present - 60 * Number(minutes) - Number(seconds);
    };
    // The debugger stops the page's scripts as a browser does those of a hidden tab.
    const tab = await page.context().newCDPSession(page);
    await tab.send("Debugger.enable");
    const frozen = new Promise((resolve) => tab.once("Debugger.paused", resolve));
    await tab.send("Debugger.pause");
    await leader.asks("resume");
    await leader.asks("speed", { speed: 4 });
    await frozen;
    const { tick } = leader;
    await expect.poll(() => leader.tick).toBeGreaterThan(tick + 150);
    await tab.send("Debugger.disable");
    // The game goes on, so a page that played through what it had missed would stay 15 s behind.
    await expect.poll(secondsBehind).toBeLessThan(3);
    await leader.asks("speed", { speed: 1 });
  });

  await test.step("after kill -9 the page comes back by itself, and says why the game waits", async () => {
    await classroom.server.stop("SIGKILL");
    await classroom.restart(() => expect(page.getByRole("alert")).toContainText("Connection lost"));
    await expect(paused).toContainText("The server was restarted");
    await expect(inSeat).toBeVisible();
    await button(page, "Resume").first().click();
    await expect(paused).toBeHidden();
  });

  await test.step("a reload after the end opens the session's debrief", async () => {
    await (await ada.connect(session)).asks("end");
    await page.reload();
    await expect(page).toHaveURL(new RegExp(`/debrief/${session.id}`));
  });
});
