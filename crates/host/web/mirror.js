// Mirrors the game's widgets as elements, because a screen reader cannot read a canvas.

/**
 * @typedef {object} Item
 * @property {number} id
 * @property {string} role
 * @property {string} name
 * @property {boolean} focused
 * @property {number[]} area Left, top, width and height, in the canvas's own pixels.
 * @property {Record<string, string | number | boolean | null>} states ARIA attributes, without their prefix.
 */

/**
 * A phone's screen reader can move only a real slider.
 * @param {Item} item
 * @returns {HTMLElement}
 */
function create(item) {
  return item.role === "slider" ? Object.assign(document.createElement("input"), { type: "range", tabIndex: -1 }) : document.createElement("div");
}

/**
 * Elements stay for as long as their widgets do, so that a screen reader keeps its place.
 * @param {Item[]} items
 * @param {HTMLElement} parent
 * @param {HTMLCanvasElement} canvas
 */
export function mirror(items, parent, canvas) {
  const elements = items.map((item) => {
    const element = document.getElementById(`w${item.id}`) ?? create(item);
    element.id = `w${item.id}`;
    element.role = item.role;
    element.ariaLabel = item.role === "paragraph" ? null : item.name;
    if (element instanceof HTMLInputElement) {
      Object.assign(element, { min: item.states.valuemin, max: item.states.valuemax, value: item.states.valuenow });
    } else if (element.textContent !== item.name) {
      element.textContent = item.name;
    }
    for (const [state, value] of Object.entries(item.states)) {
      if (value === null) element.removeAttribute(`aria-${state}`);
      else element.setAttribute(`aria-${state}`, String(value));
    }
    const [left, top, width, height] = item.area.map((length) => `${(length * canvas.clientWidth) / canvas.width}px`);
    Object.assign(element.style, { left, top, width, height });
    return element;
  });
  if (elements.length !== parent.children.length || elements.some((element, index) => element !== parent.children[index])) {
    parent.replaceChildren(...elements);
  }
  const focus = items.find((item) => item.focused);
  if (focus) canvas.setAttribute("aria-activedescendant", `w${focus.id}`);
  else canvas.removeAttribute("aria-activedescendant");
}
