// The keyboard: a step, a formula or a result is typed, and the room reads it.

import { ERASE, pressForName } from "./naming.js";
import { act, claimNoSolution, send, sendTyped, undo } from "./play.js";
import { focusBoard } from "./seat.js";
import { lessonShown, state, tableShown } from "./state.js";

const LONGEST_TYPED = 120;
/** @type {Record<string, string | undefined>} */
const OPERATORS = {
  "+": "add", "-": "subtract", "−": "subtract", "*": "multiply", x: "multiply", X: "multiply",
  "×": "multiply", "/": "divide", ":": "divide", "÷": "divide",
};
/** Besides the operators, these can begin a formula. */
const OPENING = /^[\d.()[\]]$/;
/** These mean something only after its beginning. */
const JOINING = /^[ =;,]$/;

/** For “impossible”, as in the window. */
const CLAIM = /^i$/i;

export function setUpKeyboard() {
  document.addEventListener("keydown", (event) => {
    const { key } = event;
    // AltGr, which some layouts need for a bracket, comes as Ctrl and Alt.
    if (!tableShown() || event.metaKey || (event.ctrlKey && !event.altKey) || !isForTable(key)) return;
    event.preventDefault();
    // A key that is held down would send taps faster than the room takes them.
    if (event.repeat && (!state.typed || key === "Enter")) return;
    focusBoard();
    // What a key means depends on the answer to the key before it.
    act(() => {
      const lesson = lessonShown();
      const table = tableShown();
      if (CLAIM.test(key)) claimNoSolution();
      else if (lesson && lesson.ask) pressForResult(key);
      else if (table && table.awaits_buzz) pressForBuzz(key);
      else if (table && table.naming) pressForStep(key);
      else pressForFormula(key);
    });
  });
}

/** @param {string} key */
function isForTable(key) {
  if (key === "Enter" || key === " ") return !(document.activeElement instanceof HTMLButtonElement);
  if (CLAIM.test(key)) return true;
  return key === "Backspace" || key === "Escape" || key in OPERATORS || OPENING.test(key) || JOINING.test(key);
}

/** @param {string} key */
function pressForResult(key) {
  if (key === "Enter") send({ key: "done" });
  else if (key === "Backspace") send({ key: "erase" });
  else if (key === "Escape") send("take-back");
  else if (/^[\d./-]$/.test(key)) send({ key: { sign: key } });
}

/** @param {string} key */
function pressForFormula(key) {
  const table = tableShown();
  const operator = OPERATORS[key];
  if (key === "Enter") sendTyped();
  else if (key === "Escape") send("clear");
  else if (key === "Backspace" && state.typed) state.typed = state.typed.slice(0, -1);
  else if (key === "Backspace") undo();
  else if (state.typed) state.typed = (state.typed + key).slice(0, LONGEST_TYPED);
  else if (operator) send({ pick: { operator } });
  else if (table && OPENING.test(key)) state.typed = table.lead + key;
}

/** @param {string} key */
function pressForBuzz(key) {
  if (key === "Enter" || key === " ") send("buzz");
}

/** @param {string} key */
function pressForStep(key) {
  if (key === ERASE || key in OPERATORS || OPENING.test(key)) pressForName(key);
}
