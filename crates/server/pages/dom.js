// Builds the pages' elements. A string is always text, never markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
const present = (children) => children.flatMap((child) => child || []);

/**
 * @template {HTMLElement} Kind
 * @param {string} selector
 * @param {new () => Kind} kind
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${selector}`);
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/**
 * Replaces what an element holds. A control that had the focus keeps it, if there is a new one of its name.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const name = element.contains(document.activeElement) && document.activeElement?.ariaLabel;
  element.replaceChildren(...present(children));
  const again = [...element.querySelectorAll("[aria-label]")].find((control) => control.ariaLabel === name);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * A user's text, which cannot turn the words around it.
 * @param {string} text
 */
export const theirs = (text) => make("bdi", {}, text);

/** @param {Child[]} words */
export const empty = (...words) => make("p", { className: "empty" }, ...words);

/**
 * @param {string} text
 * @param {string} ariaLabel Tells it from the same button in other rows.
 * @param {() => unknown} onclick
 */
export const button = (text, ariaLabel, onclick) => make("button", { type: "button", ariaLabel, onclick }, text);

/**
 * Gives a list its choices, and hides it if there is nothing to choose.
 * @param {HTMLSelectElement} select
 * @param {string[][]} choices Each is a value and its text.
 * @param {string} value
 */
export function offer(select, choices, value) {
  // Replacing the options would close a list that is open.
  const offered = [...select.options].map((option) => [option.value, option.textContent]);
  if (JSON.stringify(offered) !== JSON.stringify(choices)) select.replaceChildren(...choices.map(([value, text]) => new Option(text, value)));
  if (select.value !== value) select.value = value;
  if (select.parentElement) select.parentElement.hidden = choices.length === 0 || (choices.length === 1 && select.value === value);
}

/**
 * A column's `kind` is its cells' class.
 * @template Row
 * @typedef {{ title: string, kind?: string, cell: (row: Row) => Child | Child[] }} Column
 */

/**
 * @template Row
 * @param {Child[]} caption
 * @param {(Column<Row> | false)[]} all
 * @param {Row[]} rows
 * @param {(row: Row) => string} classOf
 */
export function table(caption, all, rows, classOf = () => "") {
  const columns = all.filter((column) => column !== false);
  const titles = columns.map(({ title, kind = "" }) => make("th", { scope: "col", className: kind }, make("span", {}, title)));
  const line = (/** @type {Row} */ row) => {
    const cells = columns.map(({ title, kind = "", cell }) => {
      const element = make("td", { className: kind }, ...[cell(row)].flat());
      element.dataset.title = title;
      return element;
    });
    return make("tr", { className: classOf(row) }, ...cells);
  };
  return make("table", {}, make("caption", {}, ...caption), make("thead", {}, make("tr", {}, ...titles)), make("tbody", {}, ...rows.map(line)));
}

/**
 * Asks before something is removed for good.
 * @param {Child[]} question
 * @returns {Promise<boolean>}
 */
export function confirmRemoval(...question) {
  const answers = [make("button", { autofocus: true }, "Keep"), make("button", { value: "remove", className: "danger" }, "Remove")];
  const dialog = make(
    "dialog",
    { role: "alertdialog" },
    make("p", { id: "question" }, ...question, " This cannot be undone."),
    make("form", { method: "dialog", className: "fields" }, ...answers),
  );
  dialog.setAttribute("aria-labelledby", "question");
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((answer) => {
    dialog.onclose = () => {
      dialog.remove();
      answer(dialog.returnValue === "remove");
    };
  });
}

/**
 * Gives a function that runs some work, and shows in an alert why it failed.
 * @param {HTMLElement} alert
 */
export function reportingTo(alert) {
  return async (/** @type {() => Promise<unknown>} */ work) => {
    try {
      await work();
      alert.textContent = "";
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      // A screen reader would say it again each time that it was set.
      if (error.name !== "AbortError" && alert.textContent !== error.message) alert.textContent = error.message;
    }
  };
}
