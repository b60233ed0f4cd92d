import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { find } from "../server/testing/needs.ts";
import { type ServerProcess, serve } from "../server/testing/process.ts";
import { paintNothing } from "./unpainted.ts";

/** The browser maps this name to loopback. Unlike localhost it is not a secure context, just as in a classroom. */
export const CLASSROOM_HOST = "classroom.test";

/** A real server on a folder of its own, and the devices that visit it. */
export class Classroom {
  /** Uncaught errors of every page. A test fails if there are any. */
  readonly errors: string[] = [];

  constructor(
    private readonly browser: Browser,
    private readonly data: string,
    public server: ServerProcess,
    private readonly painted = true,
  ) {}

  /** A page of a new device, which shares no cookie or storage with any other. */
  async device(path = "/", options: BrowserContextOptions = {}): Promise<Page> {
    const baseURL = `http://${CLASSROOM_HOST}:${this.server.port}`;
    const context = await this.browser.newContext({ baseURL, viewport: { width: 1000, height: 640 }, ...options });
    context.on("weberror", (failure) => this.errors.push(String(failure.error().stack)));
    if (!this.painted) await context.addInitScript(paintNothing);
    const page = await context.newPage();
    await page.goto(path);
    return page;
  }

  async restart(whileDown?: () => Promise<void>): Promise<void> {
    await this.server.stop();
    await whileDown?.();
    this.server = await serve({ data: this.data, port: this.server.port });
  }
}

export const test = base.extend<{ classroom: Classroom; painted: boolean }>({
  /** When false, a 3D canvas stays blank, and every stage has few frames a second. */
  painted: [true, { option: true }],
  async classroom({ browser, painted }, use) {
    const folder = await mkdtemp(join(tmpdir(), "understudy-"));
    const data = join(folder, "data");
    const classroom = new Classroom(browser, data, await serve({ data }), painted);
    await use(classroom);
    for (const context of browser.contexts()) await context.close();
    await classroom.server.stop();
    await rm(folder, { recursive: true });
    expect(classroom.errors).toEqual([]);
  },
});

export function skipWithoutChromium(): void {
  test.skip(!find("chromium"), "Chromium was not found on PATH or in CHROMIUM.");
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21aa"]).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}
