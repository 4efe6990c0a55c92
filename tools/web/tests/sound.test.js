// These run against the real clock, and wait for as long as the machine needs.

import assert from "node:assert/strict";
import test from "node:test";

import { ADDRESS, visitor } from "./browser.js";

/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */

/** Keeps, as `loudest`, the peak of all that reaches the speakers. */
function installEar() {
  const [ear, Speakers] = [Object.assign(globalThis, { loudest: 0 }), AudioContext];
  globalThis.AudioContext = class extends Speakers {
    constructor() {
      super();
      const tap = this.createScriptProcessor(4096, 1, 1);
      tap.onaudioprocess = ({ inputBuffer }) => {
        ear.loudest = Math.max(ear.loudest, ...inputBuffer.getChannelData(0));
      };
      tap.connect(this.destination);
      Object.defineProperty(this, "destination", { value: tap });
    }
  };
}

const isHeard = () => Object(globalThis).loudest > 0.02;

/**
 * Opens the game with the sound of only one folder. The other folders never arrive.
 * @param {TestContext} t
 * @param {"sounds" | "tunes" | "grounds"} folder
 * @param {string} [query]
 */
async function listenTo(t, folder, query = "") {
  const person = await visitor(t);
  await person.context.addInitScript(installEar);
  await person.context.route(new RegExp(`/(?!${folder})\\w+/\\w+\\.pda$`), () => {});
  const page = await person.openPlain(ADDRESS + query);
  await page.waitForSelector("#status", { state: "hidden" });
  return page;
}

/** @param {Page} page */
async function toTitle(page) {
  await page.waitForSelector('[aria-label^="lesson offer"]');
  assert(!(await page.evaluate(isHeard)));
  await page.keyboard.press("z");
  await page.waitForSelector('[aria-label^="title"]');
}

test("the first key starts the title's tune", async (t) => {
  const page = await listenTo(t, "tunes");
  await toTitle(page);
  await page.waitForFunction(isHeard);
});

test("the menu ticks while the music has yet to arrive", { timeout: 120_000 }, async (t) => {
  const page = await listenTo(t, "sounds");
  await toTitle(page);
  while (!(await page.evaluate(isHeard))) await page.keyboard.press("ArrowDown", { delay: 200 });
});

test("the first click starts the sound of the ground", async (t) => {
  const page = await listenTo(t, "grounds", "?open=open-pitch");
  await page.click("#picture");
  await page.waitForFunction(isHeard);
});
