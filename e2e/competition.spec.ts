import { expect } from "@playwright/test";
import { io } from "socket.io-client";
import { Device } from "../server/testing/device.ts";
import { BOT_NAMESPACE } from "../shared/protocol/bots.ts";
import { expectAccessible, skipWithoutChromium, test } from "./classroom.ts";
import { button } from "./player.ts";

skipWithoutChromium();
test.use({ painted: false });

test("a student enters a bot that cheats, and finds the reason in the table and the replay", async ({ classroom }) => {
  const { address, setupLink } = classroom.server;
  const account = new Device(address);
  await account.signUp(setupLink, "Grace");
  const group = await account.ok<{ id: string }>("/classes", { name: "Game AI" });
  const teacher = await classroom.device();
  await teacher
    .context()
    .addCookies([...account.cookies].map(([name, value]) => ({ name, value, url: teacher.url() })));
  await teacher.goto(`/classes/${group.id}`);
  await teacher.getByRole("link", { name: "Open a competition" }).click();
  await teacher.getByLabel("Name of the competition").fill("Spring cup");
  for (const left of [/the lake/, /the woods/, /^The Raider/]) await teacher.getByLabel(left).uncheck();
  await teacher.getByLabel("Draws of the rules").fill("1");
  await teacher.getByLabel("Time for a turn").fill("10000");
  await button(teacher, "Open the entries").click();

  const student = await classroom.device(new URL(await teacher.getByLabel("Link to share").inputValue()).pathname);
  await student.getByLabel("Name of the bot").fill("Sly");
  await button(student, "Enter the bot").click();
  const auth = { token: await student.getByLabel("Token").inputValue() };
  const bot = io(address + BOT_NAMESPACE, { transports: ["websocket"], auth, reconnection: false });
  bot.on("turn", (_, answer) => answer({ orders: [{ type: "move", child: 99, to: [0, 0] }] }));
  bot.on("end", (_, answer) => answer());
  await expect(button(student, "Play a practice match")).toBeEnabled();
  await expectAccessible(student);

  await button(teacher, "Start the matches").click();
  await teacher.getByRole("dialog").getByRole("button", { name: "Start" }).click();
  const table = student.getByRole("region", { name: "Table" });
  await expect(table.getByRole("row", { name: /Sly/ })).toContainText("Forfeits, cheating: 2");
  await expect(student.getByText("orders[0] is for child 99")).toHaveCount(2);
  await expectAccessible(student);

  await student.getByRole("link", { name: "Replay" }).first().click();
  await expect(student.getByText("loses the match").first()).toBeVisible();
  await student.getByRole("link", { name: "The competition" }).click();
  await expect(student.getByText("Finished")).toBeVisible();
});
