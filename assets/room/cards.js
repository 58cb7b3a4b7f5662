// The cards on the table: their marks and their size.

import { buttonsIn, element, make, redraw } from "./dom.js";
import { makeFace } from "./face.js";
import { state } from "./state.js";

/** @import { Frame, Lesson, Table } from "./protocol.js" */

const SUITS = ["spade", "heart", "club", "diamond"];
/** In a card's widths, as in cards.css. The gaps leave room for frames, labels and badges. */
const PITCH = { across: 1.16, down: 1.6 };
/** In pixels. */
const WIDEST = 190;

/**
 * @param {Table} table
 * @param {Lesson | null} lesson
 */
export function drawCards(table, lesson) {
  redraw(element("cards"), [table.hand, table.cards.length], () => table.cards.map(() => make("button")));
  const allFrames = (lesson ? lesson.frames : []).map((frame) => ({
    ...frame,
    places: frame.places.filter((place) => table.cards[place]),
  }));
  buttonsIn("cards").forEach((button, place) => {
    const value = table.cards[place] || "";
    const look = lesson && lesson.looks[place];
    const frames = allFrames.filter((frame) => frame.places.includes(place));
    const isDealt = table.moves.every((move) => move.right !== place);
    const suit = isDealt ? SUITS[(table.hand + place) % SUITS.length] : undefined;
    const badge = look && look.badge;

    button.value = value;
    button.className = value ? `card ${look ? look.finish : "plain"}` : "card empty";
    button.setAttribute("aria-label", (value && look && look.name) || value);
    button.setAttribute("aria-pressed", String(!state.typed && table.marked.includes(place)));
    redraw(button, [value, suit, table.deck, badge, frames], () => {
      const parts = [makeFace(value, suit, table.deck), ...frames.map((frame) => makeFrame(frame, place))];
      return badge ? [...parts, make("span", badge, "badge")] : parts;
    });
  });
}

/**
 * The cards of a frame need not be neighbours, so each has its own outline. The last has the label.
 * @param {Frame} frame
 * @param {number} place
 */
function makeFrame(frame, place) {
  const outline = make("span", "", `frame group-${frame.group}`);
  if (frame.label && place === Math.max(...frame.places)) outline.append(make("span", frame.label, "label"));
  return outline;
}

/**
 * Lays the cards in one row or two, whichever makes them larger.
 * @param {number} count
 */
export function fitCards(count) {
  const area = element("cards");
  const widthIn = (/** @type {number} */ rows) => {
    const across = area.offsetWidth / (Math.ceil(count / rows) * PITCH.across);
    return Math.floor(Math.min(across, area.offsetHeight / (rows * PITCH.down), WIDEST));
  };
  const rows = count > 2 && widthIn(2) > widthIn(1) ? 2 : 1;
  area.style.setProperty("--card", `${widthIn(rows)}px`);
  area.style.setProperty("--across", String(Math.ceil(count / rows)));
}
