import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import test from "node:test";

import { ADDRESS, ROOT, TARGET, visitor } from "./browser.js";

/** @import { Tab } from "./tab.js" */

const FOLDER = "dev.kubbrs.throwingwood/";

/** From the first screen to a row of the settings. @type {(tab: Tab, row: string) => Promise<string>} */
async function setting(tab, row) {
  await tab.reach(/^(lesson offer|title)/);
  if ((await tab.caption()).startsWith("lesson")) await tab.press("z");
  await tab.choose("CLUBHOUSE");
  await tab.choose("SETTINGS");
  await tab.find(row);
  return tab.caption();
}

/** Gives the row as it then reads. @type {(tab: Tab, row: string) => Promise<string>} */
async function change(tab, row) {
  const before = await setting(tab, row);
  await tab.press("ArrowRight");
  assert.notEqual(await tab.caption(), before);
  return tab.caption();
}

/** Leaves a match with its first baton in the air. @param {Tab} tab */
async function throwInAMatch(tab) {
  const script = await readFile(join(TARGET, "scripts/first-throw.play"), "utf8");
  await tab.play(script.split("shot flight")[0]);
  await tab.reach(/^flight/);
}

/** @param {Tab} tab */
async function resumesInFlight(tab) {
  await tab.reach(/^title: RESUME/);
  await tab.press("x");
  await tab.reach(/^flight/);
}

test("a setting and a throw in the air outlast a reload", async (t) => {
  const tab = await (await visitor(t)).open();
  await throwInAMatch(tab);
  await tab.reload();
  await resumesInFlight(tab);
  await tab.reload();
  const changed = await change(tab, "SENSITIVITY");
  await tab.reload();
  assert.equal(await setting(tab, "SENSITIVITY"), changed);
});

test("a throw in the air outlasts closing its tab", async (t) => {
  const person = await visitor(t);
  const tab = await person.open();
  await throwInAMatch(tab);
  const next = await person.openPlain(`${ADDRESS}icon.png`);
  const before = await next.evaluate(() => JSON.stringify(localStorage));
  await tab.page.close({ runBeforeUnload: true });
  await next.waitForFunction((before) => JSON.stringify(localStorage) !== before, before);
  await resumesInFlight(await person.open());
});

test("hiding the tab saves a throw in the air and holds it, though no other word comes", async (t) => {
  const tab = await (await visitor(t)).open();
  await throwInAMatch(tab);
  await tab.setHidden(true);
  const other = await visitor(t);
  await other.plant(await tab.files());
  await resumesInFlight(await other.open());
  await tab.pass(15_000);
  await tab.setHidden(false);
  await tab.pass(50);
  assert.match(await tab.caption(), /^flight/);
});

test("a second tab takes over with the first's throw, and hands its own progress back", async (t) => {
  const person = await visitor(t);
  const first = await person.open();
  await throwInAMatch(first);
  const second = await person.open();
  await first.shows("#elsewhere", /another tab/);
  await second.agreesWith(first);
  await resumesInFlight(second);
  await second.reload();
  const changed = await change(second, "SENSITIVITY");

  await first.press("x", "Escape");
  await first.page.keyboard.press("Enter");
  await second.shows("#elsewhere", /another tab/);
  await first.agreesWith(second);
  await first.reach(/^title: RESUME/);
  assert.equal(await setting(first, "SENSITIVITY"), changed);
});

test("a tab that never heard of the second writes nothing over it", async (t) => {
  const person = await visitor(t);
  const deaf = await person.context.newPage();
  await deaf.addInitScript(() =>
    addEventListener("storage", (it) => it.stopImmediatePropagation()),
  );
  const first = await person.open("", deaf);
  await throwInAMatch(first);
  const second = await person.open();
  await change(second, "SENSITIVITY");
  await second.setHidden(true);
  const saved = await second.files();
  await first.agreesWith(second);
  await first.pass(15_000);
  await first.shows("#elsewhere", /another tab/);
  await first.setHidden(true);
  assert.deepEqual(await first.files(), saved);
});

test("full storage is reported, harms no save, and saving goes on once there is room", async (t) => {
  const person = await visitor(t);
  const tab = await person.open();
  await throwInAMatch(tab);
  await tab.reload();
  const saved = await tab.files();
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler ${number++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await resumesInFlight(tab);
  await tab.reach(/not saved/i, 15_000);
  await tab.shows("#notices", /storage is full/);
  assert.deepEqual(await tab.files(), saved);
  const leaving = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  assert(await tab.page.evaluate(leaving), "leaving is not questioned");

  await person.open();
  await tab.shows("#held-back", /only here/);
  assert(await tab.page.evaluate(leaving), "a second tab ends the question");
  await tab.click("#play-here");

  await tab.page.evaluate(() => localStorage.removeItem("filler 0"));
  await tab.setHidden(true);
  assert.notDeepEqual(await tab.files(), saved);
  await tab.shows("#notices", /^$/);
  assert(!(await tab.page.evaluate(leaving)));
});

test("blocked storage is reported, and the game plays", async (t) => {
  const person = await visitor(t);
  await person.context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get });
  });
  const tab = await person.open();
  await tab.shows("#notices", /blocks storage/);
  await tab.reach(/^lesson offer/);
});

test("a damaged save is kept aside", async (t) => {
  const person = await visitor(t);
  await person.plant({ [`${FOLDER}save-a.dat`]: "not base64: å" });
  const tab = await person.open();
  await tab.reach(/damaged/i);
  const kept = Buffer.from((await tab.files())[`${FOLDER}kept-00001.dat`], "base64");
  assert.equal(kept.toString(), "not base64: å");
});

test("a finished game's sheet is downloaded alone or with the saves, and deleted", async (t) => {
  const person = await visitor(t);
  const old = await readFile(join(ROOT, "tests/fixtures/saves/0.1.0/full/games/00001.txt"), "utf8");
  await person.plant({ [`${FOLDER}games/00001.txt`]: btoa(old.replace("ÅSA", "<I>&")) });
  const tab = await person.open();
  await tab.play(await readFile(join(TARGET, "scripts/full-game.play"), "utf8"));
  await tab.click("#open-sheets");
  await tab.shows("li:first-child", /^ASH v BIRCH2026-01-01 · (ASH|BIRCH) won/);
  await tab.shows("li:last-child", /^<I>& v PLAYDATE/);

  /** @param {string} button */
  const fetched = async (button) => {
    const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.click(button)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  };
  const sheet = await fetched("li:first-child >> text=Download");
  assert.equal(sheet.name, "kubb-00002.txt");
  assert.match(sheet.bytes.toString(), /^\[Team A "ASH"\]$/m);
  const zip = (await fetched("#take-all")).bytes;
  assert(["PK", "games/00002.txt", sheet.bytes, "save-a.dat"].every((part) => zip.includes(part)));

  tab.page.once("dialog", (question) => question.accept());
  await tab.click("li:last-child >> text=Delete");
  const sheets = Object.keys(await tab.files()).filter((key) => key.includes("games/"));
  assert.deepEqual(sheets, [`${FOLDER}games/00002.txt`]);

  await tab.closeDialog();
  await tab.play("restart");
  await tab.reach(/^title/);
  await tab.choose("CLUBHOUSE");
  await tab.choose("PAST GAMES");
  const newest = await tab.caption();
  await tab.press("ArrowDown");
  assert.equal(await tab.caption(), newest, "the game still lists it");
});
