// The keyboard and the wheel, as on the desktop.

/** @import { Input } from "./input.js" */

const ARROWS = ["arrowleft", "arrowright", "arrowup", "arrowdown"];
const KEYS = [...ARROWS, "x", "enter", "z", "backspace", "s", "w", " ", "d", "escape"];
/** A notch of the wheel in pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/** @param {Input} input */
export function followKeys(input) {
  addEventListener("keydown", (event) => {
    const key = nameOf(event);
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isForButton = event.target instanceof HTMLButtonElement && ["enter", " "].includes(key);
    if (!input.isListening || isShortcut || isForButton || !KEYS.includes(key)) return;
    event.preventDefault();
    // The Esc that closed a dialog may still be down.
    if (!event.repeat) input.hold(event.code, key, event.timeStamp);
  });
  addEventListener("keyup", (event) => {
    // A Mac reports no key that comes up while Command is down.
    if (event.key === "Meta") input.releaseAll();
    input.hold(event.code, undefined, event.timeStamp);
  });

  /** @param {WheelEvent} event */
  const roll = (event) => {
    if (!input.isListening || event.ctrlKey) return;
    event.preventDefault();
    input.moveCrank({ notches: event.deltaY / NOTCH[event.deltaMode] }, event.timeStamp);
  };
  addEventListener("wheel", roll, { passive: false });
}

/** A letter goes by its cap, or by its place on a keyboard that is not Latin. @param {KeyboardEvent} event */
function nameOf({ key, code }) {
  return (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}
