// The crank: a dial to turn, or the picture to drag as on the desktop.

import { element } from "./page.js";
import { followPointers, fromMiddle } from "./pointers.js";

/** @import { Display } from "./display.js" */
/** @import { CrankMove, Status } from "./game.js" */
/** @import { Input } from "./input.js" */
/** @import { Grip } from "./pointers.js" */

/** The share of the dial's radius in which a finger's angle means nothing. */
const HUB = 0.15;
/** Milliseconds. A thumb lifts before its flick ends, so a quick crank runs on as it last moved. */
const [LAST_MOVES, RUN_ON, RUN_ON_STEP] = [50, 120, 10];
/** Degrees, or the game's pixels, a millisecond. */
const QUICK = 0.25;

/**
 * @param {Input} input
 * @param {Display} display
 */
export function followCrank(input, display) {
  const dial = element("dial");
  followPointers(dial, (down) => {
    if (dial.classList.contains("docked")) input.tap("d", down.timeStamp);
    let last = angleOn(dial, down);
    return grip(input, "degrees", (event) => {
      const angle = angleOn(dial, event) ?? last;
      const turn = angle === undefined ? 0 : angle - (last ?? angle);
      last = angle;
      return ((turn + 540) % 360) - 180;
    });
  });

  followPointers(element("picture"), (down) => {
    let last = down.clientY;
    return grip(input, "pixels", ({ clientY }) => {
      const drag = clientY - last;
      last = clientY;
      return drag / display.zoom;
    });
  });
}

/** @param {Status} status */
export function showCrank({ crankAngle, isDocked }) {
  element("handle").style.transform = `rotate(${isDocked ? 180 : crankAngle}deg)`;
  if (element("dial").classList.contains("docked") !== isDocked) {
    element("dial").classList.toggle("docked", isDocked);
    element("dock").textContent = isDocked ? "Undock" : "Dock";
  }
}

/**
 * Clockwise, which winds back, as on the game's gauge.
 * @param {HTMLElement} dial
 * @param {PointerEvent} event
 */
function angleOn(dial, event) {
  const { x, y } = fromMiddle(dial, event);
  return Math.hypot(x, y) < HUB ? undefined : (Math.atan2(y, x) * 180) / Math.PI;
}

/**
 * @param {Input} input
 * @param {keyof CrankMove} unit
 * @param {(event: PointerEvent) => number} stepTo How far the crank has gone since the last event.
 * @returns {Grip}
 */
function grip(input, unit, stepTo) {
  /** @type {{step: number, time: number}[]} */
  let recent = [];
  /** @param {number} time */
  const before = (time) => recent.filter((it) => time - it.time < LAST_MOVES);
  return {
    move(event) {
      const [step, time] = [stepTo(event), event.timeStamp];
      recent = [...before(time), { step, time }];
      input.moveCrank({ [unit]: step }, time);
    },
    lift({ timeStamp }) {
      const speed = before(timeStamp).reduce((sum, it) => sum + it.step, 0) / LAST_MOVES;
      if (Math.abs(speed) < QUICK) return;
      for (let later = RUN_ON_STEP; later <= RUN_ON; later += RUN_ON_STEP) {
        input.moveCrank({ [unit]: speed * RUN_ON_STEP }, timeStamp, later);
      }
    },
  };
}
