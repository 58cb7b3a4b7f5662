// Dragging a card onto a quarter of another, by touch or by mouse. iOS 12 has no pointer events.

import { buttonsIn, element, make, setText } from "./dom.js";
import { act, send } from "./play.js";
import { tableShown } from "./state.js";

/** @import { Move } from "./protocol.js" */
/** @typedef {{ clientX: number, clientY: number }} Point */

/** From the top left to the bottom right. */
const QUARTERS = [
  { operator: "add", sign: "+" },
  { operator: "subtract", sign: "−" },
  { operator: "multiply", sign: "×" },
  { operator: "divide", sign: "÷" },
];
/** In pixels. A finger that moves less is tapping. */
const SLACK = 9;
/** In a card's widths. Any nearer to a card, the carried one would cover some of it. */
const REACH = 0.3;

/** @type {{ card: HTMLButtonElement, from: Point, layout: string, isLifted: boolean, move: Move | null } | null} */
let drag = null;
let wasDragged = false;
const signs = make("span", "", "signs");

export function setUpDrag() {
  const cards = element("cards");
  cards.addEventListener("mousedown", (event) => {
    if (event.button === 0) grab(event, event);
  });
  addEventListener("mousemove", carry);
  addEventListener("mouseup", drop);
  // A mouse that brings a card back to its place clicks on it as well.
  cards.addEventListener("click", ignoreClickOfDrag, true);

  cards.addEventListener("touchstart", (event) => grab(event, event.touches[0]), { passive: true });
  cards.addEventListener("touchmove", followFinger, { passive: false });
  cards.addEventListener("touchend", (event) => {
    if (drag && drag.isLifted && event.cancelable) event.preventDefault();
    drop();
  });
  cards.addEventListener("touchcancel", letGo);
}

/** @param {MouseEvent} click */
function ignoreClickOfDrag(click) {
  const isByKeyboard = click.detail === 0;
  if (wasDragged && !isByKeyboard) click.stopPropagation();
}

/** @param {TouchEvent} event */
function followFinger(event) {
  const finger = event.touches[0];
  // Two fingers are zooming.
  if (!finger || event.touches.length > 1) letGo();
  else carry(finger);
  if (drag && drag.isLifted && event.cancelable) event.preventDefault();
}

/** A drag means nothing once this has changed under it. */
function layoutShown() {
  const table = tableShown();
  return JSON.stringify(table && [table.hand, table.cards]);
}

/**
 * @param {Event} event
 * @param {Point | undefined} at
 */
function grab(event, at) {
  letGo();
  wasDragged = false;
  const card = event.target instanceof Element ? event.target.closest("button") : null;
  if (!card || !at) return;
  // Safari goes on using one object for a finger, so its place is copied.
  const from = { clientX: at.clientX, clientY: at.clientY };
  drag = { card, from, layout: layoutShown(), isLifted: false, move: null };
}

/** @param {Point} at */
function carry(at) {
  const table = tableShown();
  if (drag && drag.layout !== layoutShown()) letGo();
  if (!drag || !table) return;
  if (!drag.isLifted && Math.hypot(at.clientX - drag.from.clientX, at.clientY - drag.from.clientY) < SLACK) return;
  drag.isLifted = true;
  drag.move = null;
  drag.card.setAttribute("data-lifted", "");
  signs.remove();

  const target = cardNear(at);
  if (!target) {
    showCarried(drag.card.value, at.clientX, at.clientY);
    return;
  }
  const box = target.getBoundingClientRect();
  const middle = box.left + box.width / 2;
  if (target !== drag.card) {
    const quarter = QUARTERS[(at.clientX < middle ? 0 : 1) + (at.clientY < box.top + box.height / 2 ? 0 : 2)];
    showSigns(target, table.operators, quarter);
    if (quarter && table.operators.includes(quarter.operator)) {
      const cards = buttonsIn("cards");
      drag.move = { left: cards.indexOf(drag.card), operator: quarter.operator, right: cards.indexOf(target) };
    }
  }
  // At the foot of the card, between two signs, it hides no number.
  showCarried(drag.card.value, middle, box.bottom);
}

/** @param {Point} at */
function cardNear({ clientX, clientY }) {
  let nearest = null;
  let least = Infinity;
  for (const card of buttonsIn("cards").filter((button) => button.value)) {
    const { left, right, top, bottom, width } = card.getBoundingClientRect();
    const distance = Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom);
    if (distance < Math.min(least, REACH * width)) {
      nearest = card;
      least = distance;
    }
  }
  return nearest;
}

/**
 * @param {HTMLElement} target
 * @param {string[]} operators
 * @param {object | undefined} chosen
 */
function showSigns(target, operators, chosen) {
  signs.textContent = "";
  for (const quarter of QUARTERS.filter(({ operator }) => operators.includes(operator))) {
    signs.append(make("span", quarter.sign, quarter === chosen ? `${quarter.operator} lit` : quarter.operator));
  }
  target.append(signs);
}

/**
 * @param {string} value
 * @param {number} x
 * @param {number} y
 */
function showCarried(value, x, y) {
  const carried = element("carried");
  setText("carried", value);
  carried.hidden = false;
  carried.style.setProperty("--card", element("cards").style.getPropertyValue("--card"));
  carried.style.left = `${x}px`;
  carried.style.top = `${y}px`;
}

function drop() {
  if (!drag) return;
  const { move, layout, isLifted } = drag;
  wasDragged = isLifted;
  letGo();
  if (!move) return;
  act(() => {
    if (layout === layoutShown()) send({ drop: move });
  });
}

function letGo() {
  if (drag) drag.card.removeAttribute("data-lifted");
  drag = null;
  signs.remove();
  element("carried").hidden = true;
}
