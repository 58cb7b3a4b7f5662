// The way in: the room's code, and then a name.

import { connect } from "./connection.js";
import { buttonsIn, element, make, setChildren, setText, showOnly, wordsOf } from "./dom.js";
import { showQuestion } from "./question.js";
import { askForSeat, isAnswered } from "./requests.js";
import { doorShown, state } from "./state.js";
import { doubtSeat, setCode } from "./tokens.js";

/** @import { Door, Envelope } from "./protocol.js" */

const field = /** @type {HTMLInputElement} */ (element("field"));

export function setUpDoor() {
  field.oninput = showNames;
  element("form").onsubmit = (event) => {
    event.preventDefault();
    if (doorShown()) sendName();
    else sendCode();
  };
}

/** @param {string} complaint */
export function askForCode(complaint) {
  if (element("door").hidden) field.value = "";
  state.shown = null;
  showOnly("door");
  setText("prompt", wordsOf("prompt", "code"));
  setText("complaint", complaint);
  showNames();
  field.setAttribute("autocapitalize", "characters");
  field.focus();
}

/** @param {Door & Envelope} door */
export function showDoor(door) {
  const isNew = doorShown() === null;
  const wasAsking = !element("question").hidden;
  state.shown = door;
  if (isNew) {
    field.value = "";
    field.setAttribute("autocapitalize", "words");
  }
  if (isNew || !isAnswered) state.warning = door.warning || "";
  if (door.question) {
    showQuestion(door.question);
    return;
  }
  showOnly("door");
  setText("prompt", door.line);
  setText("complaint", state.warning);
  showNames();
  // On a phone, the keyboard would cover the names.
  if ((isNew || wasAsking) && door.names.length === 0) field.focus();
  if (wasAsking) scrollTo(0, 0);
}

function sendCode() {
  setCode(field.value);
  doubtSeat();
  connect();
}

function sendName() {
  // Accents may be left off, unless they are all that tells two names apart.
  const [only, another] = namesAtDoor().filter(({ name }) => plain(name) === plain(field.value));
  if (only && !another) askForSeat({ type: "pick", key: only.key });
  else askForSeat({ type: "join", name: field.value, asks_first: true });
}

/** @param {string} text */
function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

function namesAtDoor() {
  const door = doorShown();
  return door ? door.names : [];
}

function showNames() {
  const names = namesAtDoor();
  const matching = names.filter(({ name }) => plain(name).includes(plain(field.value)));
  const listed = matching.length > 0 ? matching : names;
  element("door").classList.toggle("listing", names.length > 0);
  // A name that is taken keeps its button, so that a finger on its way to another is not disturbed.
  setChildren("names", listed.map(({ key, name }) => ({ key, name })), makeName);
  buttonsIn("names").forEach((button, index) => {
    const entry = listed[index];
    button.disabled = entry !== undefined && entry.is_taken;
  });
}

/** @param {{ key: string, name: string }} listed */
function makeName({ key, name }) {
  const button = make("button", name);
  button.onclick = () => askForSeat({ type: "pick", key });
  return button;
}
