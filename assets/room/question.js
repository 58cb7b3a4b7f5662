// "Are you Mei?", which is answered with a yes or with a password of pictures.

import { DOUBLE_TAP, buttonsIn, element, make, makeArt, redraw, setChildren, setText, showOnly, wordsOf } from "./dom.js";
import { askForSeat, isAnswered, request } from "./requests.js";
import { state } from "./state.js";

/** @import { Pictures, Question } from "./protocol.js" */

/** @type {number[]} */
let tapped = [];
let tappedAt = 0;
let passwordLength = 0;

export function setUpQuestion() {
  element("yes").onclick = () => askForSeat({ type: "answer", answer: "yes" });
  element("without-hands").onclick = () => askForSeat({ type: "answer", answer: "yes-without-hands" });
  element("no").onclick = () => request({ type: "answer", answer: "no" });
  element("untap").onclick = () => {
    tapped.pop();
    showDots();
  };
}

/** @param {Question} question */
export function showQuestion({ title, note, without_hands, pictures }) {
  const hadPictures = !element("password").hidden;
  const isNew = element("question").hidden || element("who").textContent !== title || hadPictures !== Boolean(pictures);
  if (isNew || !isAnswered) tapped = [];
  showOnly("question");
  setText("who", title);
  setText("note", note);
  setText("without-hands", pictures ? null : without_hands);
  element("question").classList.toggle("guarded", Boolean(pictures));
  element("yes").hidden = Boolean(pictures);
  element("password").hidden = !pictures;
  if (pictures) showPictures(pictures);
  if (!isNew) return;
  element("who").focus();
  // The second half of a double tap on a name is not an answer.
  for (const button of buttonsIn("question")) {
    button.disabled = true;
    setTimeout(() => (button.disabled = false), DOUBLE_TAP);
  }
}

/** @param {Pictures} pictures */
function showPictures({ choices, names, length }) {
  passwordLength = length;
  redraw(element("choices"), choices, () =>
    choices.map((choice, index) => {
      const button = make("button");
      button.setAttribute("aria-label", names[index] || choice);
      button.append(makeArt(`things/${choice}`));
      button.onclick = () => tapPicture(index);
      return button;
    }),
  );
  showDots();
}

/** @param {number} index */
function tapPicture(index) {
  const isDoubleTap = index === tapped[tapped.length - 1] && performance.now() - tappedAt < DOUBLE_TAP;
  if (!isAnswered || isDoubleTap) return;
  tappedAt = performance.now();
  state.warning = "";
  tapped.push(index);
  showDots();
  if (tapped.length === passwordLength) askForSeat({ type: "password", pictures: tapped.slice() });
}

/** Only dots, since a neighbour may be looking. */
function showDots() {
  const filled = Array.from({ length: passwordLength }, (_, index) => index < tapped.length);
  setChildren("dots", filled, (isFilled) => make("span", "", isFilled ? "filled" : ""));
  element("dots").setAttribute("aria-valuemax", String(passwordLength));
  element("dots").setAttribute("aria-valuenow", String(tapped.length));
  element("dots").classList.toggle("refused", state.warning !== "");
  element("password-line").classList.toggle("warning", state.warning !== "");
  setText("password-line", state.warning || wordsOf("password-line", "usual"));
}
