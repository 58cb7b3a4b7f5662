// Finding, making and changing elements. Text is only ever set as text, so a name cannot become markup.

/** In milliseconds. Two taps that are closer than this are one double tap. */
export const DOUBLE_TAP = 350;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function buttonsIn(id) {
  return Array.from(element(id).querySelectorAll("button"));
}

/**
 * Words that page.html holds in a `data-` attribute, in the page's language.
 * @param {string} id
 * @param {string} name
 */
export function wordsOf(id, name) {
  return element(id).dataset[name] || "";
}

/** @param {string} tag */
export function make(tag, text = "", className = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  made.className = className;
  return made;
}

/** @param {string} name Such as `things/apple`. */
export function artAddress(name) {
  return `/room/art/${name}.svg`;
}

/** @param {string} name */
export function makeArt(name, className = "") {
  const image = document.createElement("img");
  image.src = artAddress(name);
  image.alt = "";
  image.className = className;
  image.draggable = false;
  return image;
}

/**
 * @param {string} id
 * @param {string | null} text
 */
export function setText(id, text) {
  if (element(id).textContent !== (text || "")) element(id).textContent = text;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Draws only if `facts` have changed, so that the focus, a screen reader and an animation keep their place.
 * @param {Element} parent
 * @param {unknown} facts
 * @param {() => Element[]} draw
 */
export function redraw(parent, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  parent.textContent = "";
  parent.append(...draw());
}

/**
 * Like `setText`, but a sum such as `3 × 8` is never broken across two lines.
 * @param {string} id
 * @param {string | null} text
 */
export function setSentence(id, text) {
  const parts = text ? text.split(/(\d+ [+−×÷] \d+)/) : [];
  setChildren(id, parts, (part, index) => make("span", part, index % 2 === 1 ? "unbroken" : ""));
}

/**
 * @template T
 * @param {string} id
 * @param {T[]} items
 * @param {(item: T, index: number) => Element} build
 */
export function setChildren(id, items, build) {
  redraw(element(id), items, () => items.map(build));
}

/** @param {string} id */
export function showOnly(id) {
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== id;
}
