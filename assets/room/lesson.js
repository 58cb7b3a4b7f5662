// What a lesson adds to a seat: its header, its method, its buttons and a stop's result.

import { drawAsk } from "./ask.js";
import { makeDemonstration } from "./demonstration.js";
import { artAddress, buttonsIn, element, make, makeArt, redraw, setChildren, setSentence, setText, wordsOf } from "./dom.js";
import { makeTile } from "./face.js";
import { drawGuide } from "./guide.js";

/** @import { Button, Lesson, Part, Sketch, Table } from "./protocol.js" */

const MOST_MARKS = 8;
const MOST_STARS = 3;
/** @type {Record<string, string | undefined>} */
const ICONS = { "take-back": "undo", hint: "help", reset: "again", next: "next" };

/** @type {number | null} The last hand that had a method. Its panel stays to the end, or the cards would move. */
let handWithMethod = null;

/**
 * @param {Lesson | null} lesson
 * @param {Table | null} table
 */
export function drawLesson(lesson, table) {
  element("seat").classList.toggle("lesson", Boolean(lesson));
  element("seat").classList.toggle("wordless", Boolean(lesson && lesson.is_wordless));
  element("seat").classList.toggle("asking", Boolean(lesson && lesson.ask));
  element("seat").dataset.showing = lesson ? lesson.showing : "playing";
  setText("title", lesson && lesson.title);
  if (!lesson) return;

  setText("heading", table && lesson.heading);
  setSentence("hint", lesson.ask ? null : lesson.hint);
  setChildren("marks", lesson.marks.slice(-MOST_MARKS), (mark) => make("span", "", mark));
  drawStars("stars", table && lesson.stars);
  drawBackdrop(lesson.place);
  drawMethod(lesson, table);
  drawAsk(lesson.ask, table);
  drawButtons(lesson.buttons);
  drawResult(lesson.result);
  drawGuide(lesson.guide || { mood: "resting", points_at: null });
}

/** @param {number | null} place */
function drawBackdrop(place) {
  element("backdrop").hidden = !place;
  if (place) element("backdrop").style.setProperty("--place", `url("${artAddress(`places/${place}`)}")`);
}

/**
 * @param {string} id
 * @param {number | null} count
 */
function drawStars(id, count) {
  element(id).hidden = count === null;
  if (count === null) return;
  setText(id, "★".repeat(count).padEnd(MOST_STARS, "☆"));
  element(id).setAttribute("aria-label", `${wordsOf(id, "label")}: ${count}`);
}

/**
 * @param {Lesson} lesson
 * @param {Table | null} table
 */
function drawMethod({ note, sketch, demonstration, ask }, table) {
  if (table && (note || sketch || demonstration)) handWithMethod = table.hand;
  element("method").hidden = !table || table.hand !== handWithMethod || Boolean(ask);
  element("method").classList.toggle("blank", !note && !sketch && !demonstration);
  setSentence("why-this", note);
  redraw(element("demonstration"), demonstration, () => (demonstration ? [makeDemonstration(demonstration)] : []));
  // Hiding a drawing and showing it again would start its motion afresh.
  if (ask) element("demonstration").classList.add("seen");
  if (!demonstration) element("demonstration").classList.remove("seen");
  const sketched = demonstration ? null : sketch;
  redraw(element("sketch"), sketched, () => (sketched ? makeSketch(sketched) : []));
}

/** @param {Sketch} sketch */
function makeSketch({ left, sign, right, target }) {
  return [makePart(left), make("b", sign), makePart(right), make("b", "="), makeTile(target, "goal")];
}

/** @param {Part} part */
function makePart({ value, is_missing }) {
  return makeTile(value, is_missing ? "missing" : "plain");
}

/**
 * A button is changed in place, so that it keeps the focus.
 * @param {Button[]} buttons
 */
function drawButtons(buttons) {
  setChildren("buttons", buttons.map(({ tap }) => tap), () => make("button"));
  element("buttons").classList.toggle("many", buttons.length > 2);
  buttonsIn("buttons").forEach((button, index) => {
    const { tap, label, note, is_lit, is_idle } = /** @type {Button} */ (buttons[index]);
    button.value = tap;
    button.title = note;
    button.classList.toggle("lit", is_lit);
    button.setAttribute("aria-label", label);
    button.setAttribute("aria-disabled", String(is_idle));
    redraw(button, [label, note], () => {
      const words = make("span", label);
      if (note) words.append(make("small", note));
      return ICONS[tap] ? [make("span", "", `icon ${ICONS[tap]}`), words] : [words];
    });
  });
}

/** @param {Lesson["result"]} result */
function drawResult(result) {
  element("result").hidden = !result;
  drawStars("result-stars", result && result.stars);
  setChildren("keepsake", result && result.keepsake ? [result.keepsake] : [], (number) => makeArt(`keepsakes/${number}`));
}
