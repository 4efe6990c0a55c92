import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

import { TARGET, visitor } from "./browser.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
async function cause(page) {
  await page.waitForSelector("#status h2:text('Cannot start')");
  return page.innerText("#status p");
}

test("opened as a file, it says how to serve it", async (t) => {
  const address = pathToFileURL(join(TARGET, "web/index.html")).href;
  assert.match(await cause(await (await visitor(t)).openPlain(address)), /http\.server/);
});

test("with no WebAssembly or no JavaScript, it says so", async (t) => {
  const person = await visitor(t);
  await person.context.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
  assert.match(await cause(await person.openPlain()), /no WebAssembly/);
  const page = await (await visitor(t, { javaScriptEnabled: false })).openPlain();
  assert.match(await page.innerText("#status"), /needs JavaScript/);
});

for (const file of ["kubb.wasm.gz", "start.js", "pad.js", "controls.css"]) {
  test(`it names a missing ${file}`, async (t) => {
    const person = await visitor(t);
    await person.context.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    assert.equal(
      await cause(await person.openPlain()),
      `${file} is missing from the game's folder.`,
    );
  });
}

test("the game is refused if cut short, and taken if the server has unpacked it", async (t) => {
  const [person, whole] = [await visitor(t), await readFile(join(TARGET, "web/kubb.wasm.gz"))];
  let body = whole.subarray(0, 5000);
  await person.context.route("**/*.gz", (route) => route.fulfill({ body }));
  assert.match(await cause(await person.openPlain()), /^kubb.wasm.gz is damaged/);
  body = gunzipSync(whole);
  await (await person.open()).reach(/^lesson offer/);
});

test("a missing sound and a wrong link are named, and the game plays", async (t) => {
  const person = await visitor(t);
  await person.context.route("**/dog.pda", (route) => route.fulfill({ status: 404 }));
  const tab = await person.open("?open=<nowhere>");
  await tab.reach(/^lesson offer/);
  await tab.shows("#notices", /sounds\/dog.pda is missing/);
  await tab.shows("#notices", /no "<nowhere>" to open/);
});

test("a panic stops the game, and its message is shown", async (t) => {
  const person = await visitor(t);
  await person.context.addInitScript(() => {
    const { instantiate } = WebAssembly;
    /** @type {(code: BufferSource, imports: WebAssembly.Imports) => Promise<object>} */
    const withFaultyFrames = async (code, imports) => {
      const exports = Object((await instantiate(code, imports)).instance.exports);
      return { instance: { exports: { ...exports, advance: () => exports.argument(-1) } } };
    };
    Object.assign(WebAssembly, { instantiate: withFaultyFrames });
  });
  const tab = await person.open();
  await tab.pass(100);
  await tab.shows("#status", /The game stopped.*capacity overflow/s);
});
