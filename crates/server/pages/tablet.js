// A game's second screen. It asks for the game's widgets a few times a second, so it needs nothing to come back after a break.

import { byId, find, make } from "./dom.js";

/**
 * @typedef {object} Widget
 * @property {number} id
 * @property {"heading" | "label" | "button" | "toggle" | "slider" | "choice" | "entry" | "grid"} kind
 * @property {string} label
 * @property {string[]} details
 * @property {number} value A grid's is its number of columns.
 * @property {number[]} range
 * @property {boolean} enabled
 * @property {boolean} selected
 * @property {number | null} size
 * @property {Widget[]} inside
 * @typedef {{ title: string, language: string, lost: string, engine: Widget[], game: Widget[] }} Page
 */

const ASKING_MILLISECONDS = 200;
const [pairing, problem, widgets] = [find("#pairing", HTMLFormElement), byId("problem"), byId("widgets")];
let [shown, lost, isPressed] = ["", "The game is out of reach. Trying again…", false];

/**
 * Nothing is ever sent twice: a late "skip" would be worse than a lost one.
 * @param {string} path
 * @param {unknown} [body]
 */
function call(path, body) {
  const headers = { Authorization: `Bearer ${localStorage.getItem("tablet-key")}`, "Content-Type": "application/json" };
  const request = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  // A school's tablet can be too old for `AbortSignal.timeout`.
  const patience = new AbortController();
  setTimeout(() => patience.abort(), 3000);
  return fetch(path, { ...request, headers, signal: patience.signal }).catch(() => null);
}

/** @param {unknown} code */
async function pair(code) {
  const response = await call("pair", code);
  if (response?.ok) localStorage.setItem("tablet-key", await response.json());
  const refusal = response?.status === 429 ? "There were too many tries. Wait a minute." : "That is not the code that the game shows now.";
  problem.textContent = response?.ok ? "" : response ? refusal : lost;
}

/**
 * @param {Widget} widget
 * @param {boolean} game
 * @returns {HTMLElement}
 */
function build({ id, kind, label, details, value, range, enabled, selected, size, inside }, game) {
  const send = (change = {}) => call("widgets", { game, widget: id, ...change });
  const own = { id: `${game}-${id}`, disabled: !enabled };
  const field = make("input", own);
  field.onchange = () => send(kind === "entry" ? { text: field.value } : { value: Number(kind === "toggle" ? field.checked : field.value) });
  const labelled = (/** @type {object} */ properties) => make("label", {}, label, Object.assign(field, properties));
  const choice = make("select", { ...own, onchange: () => send({ value: choice.selectedIndex }) });
  const element = {
    heading: () => make("h1", {}, label),
    label: () => make("p", {}, [label, ...details].join(" ")),
    button: () => make("button", { ...own, ariaCurrent: `${selected}`, onclick: () => send() }, label, details[0] && make("small", {}, details[0])),
    toggle: () => labelled({ type: "checkbox", checked: value > 0 }),
    slider: () => labelled({ type: "range", min: range[0], max: range[1], value }),
    entry: () => labelled({ value: details[0] ?? "" }),
    choice: () => (choice.append(...details.map((text, at) => new Option(text, text, false, at === value))), make("label", {}, label, choice)),
    grid: () => make("div", { className: "grid" }, ...inside.map((child) => build(child, game))),
  }[kind]();
  if (kind === "grid") element.style.gridTemplateColumns = `repeat(${value}, minmax(0, 1fr))`;
  if (size) element.style.fontSize = `${size / 18}rem`;
  return element;
}

/** @param {Page} page */
function show(page) {
  [document.title, document.documentElement.lang, lost] = [page.title, page.language, page.lost];
  const focused = document.activeElement?.id ?? "";
  widgets.replaceChildren(...page.engine.map((widget) => build(widget, false)), ...page.game.map((widget) => build(widget, true)));
  document.getElementById(focused)?.focus({ preventScroll: true });
}

async function follow() {
  const response = await call("widgets");
  const text = response?.ok ? await response.text().catch(() => shown) : shown;
  if (response) [pairing.hidden, widgets.hidden] = [response.ok, !response.ok];
  if (!response || response.ok || problem.textContent === lost) problem.textContent = response ? "" : lost;
  widgets.inert = !response;
  // A widget must not be replaced under a finger, or while it is being typed in.
  const isBusy = isPressed || document.activeElement?.matches("#widgets input:not([type])");
  if (text !== shown && text !== "null" && !isBusy) show(JSON.parse((shown = text)));
  setTimeout(follow, ASKING_MILLISECONDS);
}

addEventListener("pointerdown", () => (isPressed = true));
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => setTimeout(() => (isPressed = false), 100));
pairing.addEventListener("submit", (event) => (event.preventDefault(), pair(new FormData(pairing).get("code"))));

// The code is after the #, which no request carries.
async function pairByLink() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  if (code) await pair(code);
}
addEventListener("hashchange", pairByLink);
pairByLink().then(follow);
