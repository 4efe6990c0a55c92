// The list of finished games, from which their score sheets and the saves are downloaded.

import { element } from "./page.js";

/** @import { Bytes, Game } from "./game.js" */
/** @import { Saves } from "./saves.js" */

const SHEET = /^games\/(\d+)\.txt$/;

/**
 * @param {Game} game
 * @param {Saves} saves
 */
export function offerSheets(game, saves) {
  const list = () => {
    const files = saves.copy();
    const sheets = [...files].filter(([path]) => SHEET.test(path)).reverse();
    element("sheet-list").replaceChildren(...sheets.map(([path, sheet]) => row(path, sheet)));
    element("no-sheets").hidden = sheets.length > 0;
    element("take-all").hidden = files.size === 0;
  };

  /**
   * @param {string} path
   * @param {Bytes} sheet
   */
  const row = (path, sheet) => {
    const [number, heading] = [path.replace(SHEET, "$1"), game.sheetHeading(sheet)];
    const title = heading?.teams.join(" v ") ?? `Game ${number}`;
    const facts = [heading?.date, heading?.winner && `${heading.winner} won`];
    const about = make("div", make("b", title), make("span", facts.filter(Boolean).join(" · ")));
    const [take, remove] = [make("button", "Download"), make("button", "Delete")];
    take.onclick = () => handOver(`kubb-${number}.txt`, sheet);
    remove.onclick = () => {
      if (!confirm(`Delete the score sheet of ${title} for good? Records are kept.`)) return;
      saves.remove(path);
      game.forgetFile(path);
      list();
    };
    return make("li", about, take, remove);
  };

  element("open-sheets").addEventListener("click", list);
  element("take-all").onclick = () => handOver("kubb-data.zip", game.zip(saves.copy()));
}

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {...(string | Node)} contents
 */
function make(tag, ...contents) {
  const made = document.createElement(tag);
  made.append(...contents);
  return made;
}

/**
 * @param {string} name
 * @param {Bytes} bytes
 */
function handOver(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
