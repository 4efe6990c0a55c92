// Joins the parts of the page, and plays frames at the game's own rate.

import { followCrank, showCrank } from "./crank.js";
import { Display } from "./display.js";
import { Game } from "./game.js";
import { Input } from "./input.js";
import { followKeys } from "./keys.js";
import { followPad } from "./pad.js";
import { element, followTools, notify } from "./page.js";
import { Saves } from "./saves.js";
import { Session } from "./session.js";
import { offerSheets } from "./sheets.js";
import { Sound } from "./sound.js";

/** Milliseconds. After a longer stall, the lost frames are not made up. */
const LONGEST_CATCH_UP = 250;
/** Milliseconds. A frame due just as the monitor refreshes would fall now before, now after. */
const OFF_THE_BEAT = 2;

/** @returns {Promise<() => Promise<never>>} Plays until the game fails. */
export async function start() {
  const display = new Display();
  const saves = new Saves();
  const game = await Game.load(saves);
  const input = new Input(game);
  const sound = new Sound(game);
  const session = new Session(game, saves, input, () => openAsLinked(game));
  followKeys(input);
  followPad(input);
  followCrank(input, display);
  followTools(() => session.review());
  offerSheets(game, saves);

  const paint = () => display.show(game.newPicture());
  /** For the browser's console. @param {string} script */
  const playScript = (script) => {
    game.runScript(script);
    paint();
  };
  Object.assign(globalThis, { playScript });
  element("status").hidden = true;

  return async () => {
    let due = -Infinity;
    for (;;) {
      const now = await new Promise(requestAnimationFrame);
      if (game.panic) throw game.panic;
      if (!session.isRunning) {
        due = -Infinity;
        sound.rest();
        continue;
      }
      if (now - due > LONGEST_CATCH_UP) due = now - OFF_THE_BEAT;
      let status;
      while (due <= now) {
        input.deliverUpTo(due);
        status = game.advance(sound.isHeard);
        due += status.frameMillis;
      }
      if (status) {
        paint();
        display.describe(status.caption);
        showCrank(status);
      }
      sound.keepUp(now);
    }
  };
}

/** Follows `?open=NAME` once, so that a reload comes back to the title. @param {Game} game */
function openAsLinked(game) {
  const link = new URL(location.href);
  const name = link.searchParams.get("open");
  if (name === null) return;
  link.searchParams.delete("open");
  history.replaceState(null, "", link);
  try {
    game.openAt(name);
  } catch (error) {
    notify("link", /** @type {Error} */ (error).message);
  }
}
