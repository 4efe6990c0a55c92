// Serves target/web from a sub-folder, and opens it in Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

import { Tab } from "./tab.js";

/** @import { AddressInfo } from "node:net" */
/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const ROOT = resolve(fileURLToPath(import.meta.url), "../../../..");
export const TARGET = process.env.KUBB_TARGET ?? join(ROOT, "target");
export const PHONE = { isMobile: true, hasTouch: true, deviceScaleFactor: 3 };
const SUB_FOLDER = "/some games/kubb/";
/** Only a page that will never get there takes this many milliseconds. */
const PATIENCE = 120_000;
/** All that a browser insists on. Anything else goes as plain bytes. */
const TYPES = new Map([
  [".html", "text/html"],
  [".css", "text/css"],
  [".js", "text/javascript"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
]);

const server = createServer(async (request, response) => {
  const path = decodeURI(new URL(request.url ?? "", "http://localhost").pathname);
  const file = path.replace(SUB_FOLDER, "") || "index.html";
  const bytes = await readFile(join(TARGET, "web", file)).catch(() => undefined);
  const type = TYPES.get(extname(file)) ?? "application/octet-stream";
  response.writeHead(bytes ? 200 : 404, { "content-type": type }).end(bytes);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
const { port } = /** @type {AddressInfo} */ (server.address());
export const ADDRESS = encodeURI(`http://127.0.0.1:${port}${SUB_FOLDER}`);

const browser = await chromium.launch({ executablePath: process.env.KUBB_BROWSER });
after(async () => {
  await browser.close();
  server.closeAllConnections();
  server.close();
});

/**
 * A new person's browser. The test fails if a page throws, or asks for anything outside the folder.
 * @param {TestContext} test
 * @param {BrowserContextOptions} [options]
 */
export async function visitor(test, options = {}) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(PATIENCE);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (thrown) => faults.push(String(thrown.error())));
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(ADDRESS) && !/^(file|blob):/.test(url)) faults.push(`asked for ${url}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return {
    context,
    /**
     * The game, on a monitor that refreshes only when the test says.
     * @param {string} [query]
     * @param {Page} [page]
     */
    open: async (query = "", page) => Tab.open(page ?? (await context.newPage()), ADDRESS + query),
    /** @param {Record<string, string>} entries For the site's storage. */
    async plant(entries) {
      const page = await this.openPlain(`${ADDRESS}icon.png`);
      await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
    },
    /** The page as anyone gets it, at once. @param {string} [address] */
    async openPlain(address = ADDRESS) {
      const page = await context.newPage();
      await page.goto(address);
      return page;
    },
  };
}
