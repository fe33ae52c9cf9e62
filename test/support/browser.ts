import { join } from "node:path";
import { chromium, type Locator, type Page } from "playwright-core";
import { expect, onTestFinished, type TestContext } from "vitest";
import { until } from "./process.ts";
import { requireTool } from "./tools.ts";

/** Starts `vibe serve` in a project of `createProject`. */
export async function startServer(project, port = "0") {
  const server = project.startVibe(["serve", "--port", port, "--json"]);
  const { url, token } = JSON.parse(await until("the server", () => /\{.*\}/s.exec(server.output())?.[0]));
  const { origin, hostname } = new URL(url);
  if (hostname !== "127.0.0.1") throw new Error(`${url} is not on loopback.`);
  return { server, origin, token, link: `${origin}/#token=${token}` };
}

/** Ways to find and use what one tab shows. */
export function controlsOf(page: Page) {
  const hasFocus = (locator: Locator) => locator.evaluate((element) => element === document.activeElement);
  return {
    page,
    hasFocus,
    region: (name: string) => page.getByRole("region", { name, exact: true }),
    button: (name: string | RegExp) => page.getByRole("button", { name }),
    /** Reaches it with Tab, and uses it with Enter. */
    press: async (locator: Locator) => {
      await until("it to be enabled", () => locator.isEnabled());
      const isReached = async () => (await hasFocus(locator)) || page.keyboard.press("Tab");
      await until("Tab to reach it", isReached, 30_000);
      await page.keyboard.press("Enter");
    },
    /** Checks that light and dark differ. BOARD_SCREENSHOTS names a folder for pictures to look at. */
    inBothSchemes: async (name: string) => {
      const backgrounds = new Set();
      const folder = process.env.BOARD_SCREENSHOTS;
      for (const colorScheme of ["dark", "light"] as const) {
        await page.emulateMedia({ colorScheme });
        backgrounds.add(
          await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor),
        );
        if (folder)
          await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), fullPage: true });
      }
      expect(backgrounds.size).toBe(2);
    },
  };
}

/**
 * A server for the project, and a browser with one empty tab: go to `link`. `faults` collects every
 * tab's script errors, breaches of the content policy and requests to other origins.
 */
export async function openBoard(context: TestContext, project) {
  const executablePath = requireTool(context, "chromium", "the board is not tested");
  const [served, browser] = await Promise.all([
    startServer(project),
    chromium.launch({
      executablePath,
      // No name resolves, so Chromium's own services can reach nothing.
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--disable-background-networking",
        "--disable-component-update",
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    }),
  ]);
  onTestFinished(() => browser.close());
  const tabs = await browser.newContext();
  tabs.setDefaultTimeout(60_000);
  const faults: string[] = [];
  tabs.on("weberror", (fault) => faults.push(fault.error().message));
  tabs.on("console", (message) => /Content.Security/.test(message.text()) && faults.push(message.text()));
  tabs.on(
    "request",
    (request) => request.url().startsWith(`${served.origin}/`) || faults.push(request.url()),
  );
  return { ...served, ...controlsOf(await tabs.newPage()), browser, tabs, faults };
}
