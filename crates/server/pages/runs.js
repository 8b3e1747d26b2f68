// How a run is shown, on a board and among a player's entries.

import { remove } from "./client.js";
import { button, confirmRemoval, make, theirs } from "./dom.js";

/** @import { Game, Run } from "./client.js" */

const TICKS_PER_SECOND = 60;

/** @param {number} seconds */
export const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/** @param {number} ticks */
export const lengthOf = (ticks) => minutes(ticks / TICKS_PER_SECOND);

/**
 * @param {number} count
 * @param {string} thing
 */
export const counted = (count, thing) => `${count.toLocaleString()} ${thing}${count === 1 ? "" : "s"}`;

/** @param {number} seconds Since 1970. */
export function dateOf(seconds) {
  const date = new Date(seconds * 1000);
  const isToday = date.toDateString() === new Date().toDateString();
  const text = isToday ? `Today, ${date.toLocaleTimeString([], { timeStyle: "short" })}` : date.toLocaleDateString([], { dateStyle: "medium" });
  return make("time", { dateTime: date.toISOString(), title: date.toLocaleString() }, text);
}

/**
 * What a run is ranked by.
 * @param {Game | undefined} game
 * @param {Run} run
 */
export function resultOf(game, { score, ticks }) {
  const hundredths = Math.floor(((ticks % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND);
  return game?.against_the_clock ? `${lengthOf(ticks)}.${String(hundredths).padStart(2, "0")}` : score.toLocaleString();
}

/**
 * Watch and Download.
 * @param {Game | undefined} game
 * @param {number} rules
 * @param {number} entry
 * @param {Run} run
 */
export function linksOf(game, rules, entry, { name }) {
  const link = (/** @type {string} */ text, /** @type {Partial<HTMLAnchorElement>} */ to) =>
    make("a", { className: "button", ariaLabel: `${text} entry ${entry}, by ${name}`, ...to }, text);
  return [
    game?.page && rules === game.rules && link("Watch", { href: `${game.page}?watch=${entry}` }),
    link("Download", { href: `api/entries/${entry}/recording`, download: `${game?.id ?? "entry"}-${entry}.rec` }),
  ];
}

/**
 * @param {Game | undefined} game
 * @param {number} entry
 * @param {Run} run
 * @param {(work: () => Promise<void>) => unknown} carryOut
 */
export function removalOf(game, entry, run, carryOut) {
  return button("Remove", `Remove entry ${entry}, by ${run.name}`, async () => {
    const what = `${resultOf(game, run)}${game ? ` in ${game.title}` : ""}`;
    if (await confirmRemoval(`Remove the entry of ${what} by `, theirs(run.name), ", and its recording?")) {
      carryOut(async () => void (await remove(`entries/${entry}`)));
    }
  });
}
