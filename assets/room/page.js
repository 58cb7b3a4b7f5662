// A player's page. It shows what the room sends and sends what the player picks; it works nothing out.
// The messages are those of visit.rs, welcome.rs and view.rs in src/room.

/**
 * @typedef {{ left: number, operator: string, right: number }} Move
 * @typedef {{ type: "join", name: string, asks_first: true }
 *   | { type: "pick", key: string }
 *   | { type: "answer", answer: string }
 *   | { type: "not-me" }
 *   | { type: "play", turn: number, moves: Move[], typed?: string }
 *   | { type: "tap", turn: number, moves: Move[], selection: Selection, tap: Tap }
 *   | { type: "give-up", turn: number }} Request
 * @typedef {{ pick: { card: number } | { operator: string } } | "take-back" | "clear"} Tap
 * @typedef {{ operator: string | null }} Selection
 * @typedef {{ turn: number, moves: Move[], selection: Selection, cards: (string | null)[], marked: number[],
 *   pending: string | null, lead: string, operators: string[], can_give_up: boolean }} Table
 * @typedef {{ place: number, name: string, points: number, team: number | null, is_own: boolean }} Row
 * @typedef {{ screen: "seat", token: string, name: string, standing: string, progress: string, headline: string,
 *   line: string, table: Table | null, steps: string[], rows_note: string, rows: Row[],
 *   team_rows: Row[], is_over: boolean }} Seat
 * @typedef {{ key: string, name: string, is_taken: boolean }} Listed
 * @typedef {{ title: string, note: string | null, without_hands: string | null }} Question
 * @typedef {{ screen: "door", token: string, line: string, names: Listed[],
 *   question: Question | null }} Door
 * @typedef {{ screen: "farewell", reason: string, line: string }} Farewell
 * @typedef {{ left: number, whole: number, is_running: boolean }} Clock
 * @typedef {(Seat | Door | Farewell) & { heard: number, warning: string | null,
 *   clock: Clock | null }} Update
 */

/** In milliseconds. The room sends something every five seconds. */
const WAIT = { forAnswer: 4000, forAnything: 12000, forSecondTap: 350, toRetry: 250, atMost: 3000 };
/** In milliseconds. A device that was put down for longer may have been picked up by another child. */
const LONGEST_BREAK = 60000;
const LONGEST_TYPED = 120;
/** @type {Record<string, string | undefined>} */
const OPERATOR_KEYS = {
  "+": "add", "-": "subtract", "−": "subtract", "*": "multiply", x: "multiply", X: "multiply",
  "×": "multiply", "/": "divide", ":": "divide", "÷": "divide",
};

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const field = /** @type {HTMLInputElement} */ (element("field"));
const operatorButtons = Array.from(element("operators").querySelectorAll("button"));

/**
 * Text is only ever set as text, so a name cannot become markup.
 * @param {string} tag
 * @param {string} text
 */
function make(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/**
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * Leaves children that would come out the same, so that the focus and a screen reader keep their place.
 * @template T
 * @param {string} id
 * @param {T[]} items
 * @param {(item: T) => HTMLElement} build
 */
function setChildren(id, items, build) {
  const key = JSON.stringify(items);
  if (element(id).dataset.key === key) return;
  element(id).dataset.key = key;
  element(id).replaceChildren(...items.map(build));
}

/** @param {string} id */
function showOnly(id) {
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== id;
}

// ---- The token that holds the seat

let code = location.pathname.slice(1).toUpperCase();
/** @type {Record<string, string | null>} Where storage is forbidden, a seat still outlives a connection. */
const tokens = {};

/**
 * `asked` is the door's, until the answer to a join is heard; `own` is this tab's; `any` is the browser's.
 * `seen` is no token, but the time at which this tab was last on the screen.
 * @param {"asked" | "own" | "any" | "seen"} kind
 * @param {string | null} [token] With one, it is kept, and with null, forgotten.
 */
function kept(kind, token) {
  const key = `${kind} ${code}`;
  if (token !== undefined) tokens[key] = token;
  try {
    const storage = kind === "any" ? localStorage : sessionStorage;
    if (token !== undefined) storage.setItem(key, token ?? "");
    return storage.getItem(key) || null;
  } catch {
    return tokens[key] ?? null;
  }
}

/** A tab insists on its own seat, and the room asks who is there before it gives any other. */
function claim() {
  const own = kept("asked") ?? kept("own");
  return { token: own ?? kept("any"), insists: own !== null };
}

/** From now on the seat is only remembered, and the room will ask "Are you Mei?". */
function doubtSeat() {
  const { token } = claim();
  if (token) kept("any", token);
  kept("asked", null);
  kept("own", null);
}

/** Notes that the page is on the screen, and tells whether that ends a long break. */
function isBackFromBreak() {
  const seen = Number(kept("seen") ?? Date.now());
  kept("seen", String(Date.now()));
  return Date.now() - seen > LONGEST_BREAK;
}

// ---- The connection

/** @type {WebSocket | null} */
let socket = null;
/** @type {Seat | Door | null} */
let shown = null;
/** @type {Request | null} It is sent again after a lost connection, which does no harm. */
let lastRequest = null;
let isAnswered = true;
let [sent, failures, timer] = [0, 0, 0];
let isDismissed = false;

function connect() {
  hangUp();
  isDismissed = false;
  const own = (socket = new WebSocket(`ws://${location.host}/room/socket`));
  own.onopen = () => transmit({ type: "hello", code, ...claim(), language: document.documentElement.lang });
  own.onmessage = (message) => receive(JSON.parse(message.data));
  own.onclose = () => retry();
  expectWithin(WAIT.forAnswer);
}

function hangUp() {
  clearTimeout(timer);
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = null;
  sent = 0;
}

/** @param {number} milliseconds */
function expectWithin(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(() => retry(), milliseconds);
}

function retry(least = 0) {
  hangUp();
  const isOver = shown?.screen === "seat" && shown.is_over;
  element("offline").hidden = isOver || failures === 0;
  // The chance keeps a whole class from coming back in the same instant.
  const pause = Math.min(WAIT.toRetry * 2 ** failures++, WAIT.atMost) * (0.5 + Math.random() / 2);
  // A hidden tab waits until it is looked at, or it might take the seat from one that is in use.
  timer = setTimeout(() => document.hidden || connect(), least + pause);
}

/** @param {object} message */
function transmit(message) {
  socket?.send(JSON.stringify(message));
  sent += 1;
  expectWithin(WAIT.forAnswer);
}

/** @param {Request} wanted */
function request(wanted) {
  lastRequest = wanted;
  isAnswered = false;
  if (sent > 0) transmit(wanted);
}

let hasGreeted = /** @type {WebSocket | null} */ (null);

/** @param {Update} update */
function receive(update) {
  if (update.screen === "farewell") return takeLeave(update);
  const isFirst = hasGreeted !== socket;
  hasGreeted = socket;
  failures = 0;
  element("offline").hidden = true;
  if (update.heard < sent) return;
  expectWithin(WAIT.forAnything);
  if (isFirst) history.replaceState(null, "", `/${code}${location.search}`);
  const hadCards = tableShown() !== null;
  if (update.screen === "door") showDoor(update);
  else showSeat(update);
  if (lastRequest === null || !("turn" in lastRequest)) {
    const isLost = isFirst && !isAnswered && update.screen === "door" && !update.question;
    // An answer is not sent again, since a new connection has been asked nothing.
    if (isLost && (lastRequest?.type === "join" || lastRequest?.type === "pick")) return askForSeat(lastRequest);
    kept("asked", null);
  } else if (lastRequest.turn === tableShown()?.turn && (isFirst || !hadCards)) {
    // It may have been lost on the way, or have come during a pause.
    return request(lastRequest);
  }
  isAnswered = true;
  while (isAnswered && waitingTaps.length > 0) waitingTaps.shift()?.run();
}

/** @param {Farewell} farewell */
function takeLeave({ reason, line }) {
  if (reason === "silent" || reason === "too-fast") return retry();
  if (reason === "too-many-guesses") {
    askForCode(line);
    return retry(1000);
  }
  hangUp();
  isDismissed = true;
  lastRequest = null;
  isAnswered = true;
  element("offline").hidden = true;
  if (reason === "wrong-code") return askForCode(line);
  element("not-me").hidden = reason === "closed";
  if (reason === "closed" && shown?.screen === "seat" && shown.is_over) return setText("rows-note", line);
  shown = null;
  showOnly("farewell");
  setText("why", line);
  element("again").hidden = reason === "closed";
  element("why").focus();
}

// ---- The door

/** @param {string} complaint */
function askForCode(complaint) {
  shown = null;
  showOnly("door");
  setText("prompt", element("prompt").dataset.code ?? "");
  setText("complaint", complaint);
  showNames();
  field.autocapitalize = "characters";
  field.focus();
}

/** @param {Door & Update} door */
function showDoor(door) {
  const isNew = shown?.screen !== "door";
  const wasAsking = !element("question").hidden;
  shown = door;
  if (isNew) {
    field.value = "";
    field.autocapitalize = "words";
  }
  if (isNew || !isAnswered) setText("complaint", door.warning ?? "");
  if (door.question) return showQuestion(door.question);
  showOnly("door");
  setText("prompt", door.line);
  showNames();
  // On a phone, the keyboard would cover the names.
  if ((isNew || wasAsking) && door.names.length === 0) field.focus();
  if (wasAsking) scrollTo(0, 0);
}

const answerButtons = Array.from(element("question").querySelectorAll("button"));

/** @param {Question} question */
function showQuestion(question) {
  const isNew = element("question").hidden || element("who").textContent !== question.title;
  showOnly("question");
  setText("who", question.title);
  setText("note", question.note ?? "");
  setText("without-hands", question.without_hands ?? "");
  if (!isNew) return;
  element("who").focus();
  // The second half of a double tap on a name is not an answer.
  for (const button of answerButtons) {
    button.disabled = true;
    setTimeout(() => (button.disabled = false), WAIT.forSecondTap);
  }
}

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

function showNames() {
  const names = shown?.screen === "door" ? shown.names : [];
  const matching = names.filter(({ name }) => plain(name).includes(plain(field.value)));
  const listed = matching.length > 0 ? matching : names;
  element("door").classList.toggle("listing", names.length > 0);
  // A name that is taken keeps its button, so that a finger on its way to another is not disturbed.
  setChildren("names", listed.map(({ key, name }) => ({ key, name })), makeName);
  element("names").querySelectorAll("button").forEach((button, index) => {
    button.disabled = listed[index]?.is_taken === true;
  });
}

/** @param {{ key: string, name: string }} listed */
function makeName({ key, name }) {
  return Object.assign(make("button", name), { onclick: () => askForSeat({ type: "pick", key }) });
}

/** @param {Request} wanted */
function askForSeat(wanted) {
  if (shown?.screen !== "door") return;
  kept("asked", shown.token);
  request(wanted);
}

element("form").onsubmit = (event) => {
  event.preventDefault();
  if (shown?.screen === "door") {
    // Accents may be left off, unless they are all that tells two names apart.
    const [only, another] = shown.names.filter(({ name }) => plain(name) === plain(field.value));
    if (only && !another) return askForSeat({ type: "pick", key: only.key });
    return askForSeat({ type: "join", name: field.value, asks_first: true });
  }
  code = field.value.normalize("NFKC").replace(/[^a-z0-9]/gi, "").toUpperCase();
  doubtSeat();
  connect();
};
field.oninput = showNames;
for (const button of answerButtons) {
  const reply = button.value === "no" ? request : askForSeat;
  button.onclick = () => reply({ type: "answer", answer: button.value });
}
element("not-me").onclick = () => request({ type: "not-me" });
element("again").onclick = () => {
  doubtSeat();
  connect();
};

// ---- The seat

/** @type {{ run: () => void, isKey: boolean }[]} Taps that came before the answer to the last one. */
const waitingTaps = [];
/** @type {(Clock & { at: number }) | null} */
let clock = null;
let [warning, typed, isGivingUp] = ["", "", false];

const tableShown = () => (shown?.screen === "seat" ? shown.table : null);

/** @param {Seat & Update} seat */
function showSeat(seat) {
  const before = tableShown();
  const table = seat.table;
  const isNewHere = shown?.screen !== "seat";
  const oldHeadline = element("headline").textContent;
  const isNewHand = before?.turn !== table?.turn;
  const isMoved = JSON.stringify(before?.moves) !== JSON.stringify(table?.moves);
  shown = seat;
  if (isNewHere || kept("own") !== seat.token) {
    kept("asked", null);
    kept("own", seat.token);
    kept("any", seat.token);
  }
  if (isNewHand) {
    typed = "";
    waitingTaps.length = 0;
    isGivingUp = false;
  }
  if (isNewHand || !isAnswered) warning = seat.warning ?? "";
  clock = seat.clock && { ...seat.clock, at: performance.now() };

  showOnly("seat");
  element("seat").classList.toggle("playing", table !== null);
  for (const id of ["cards", "operators", "actions"]) element(id).hidden = table === null;
  setText("name", seat.name);
  setText("standing", seat.standing);
  setText("progress", seat.progress);
  setText("headline", seat.headline);
  // A second line of steps would move the cards.
  setChildren("steps", table ? seat.steps.slice(-2) : seat.steps, (step) => make("span", step));
  setText("rows-note", seat.rows_note);
  setChildren("team-rows", seat.team_rows, makeRow);
  setChildren("rows", seat.rows, makeRow);
  if (isNewHand) element("cards").replaceChildren(...(table?.cards ?? []).map(makeCard));
  showTable();
  showClock();

  const cards = table?.cards.filter(Boolean).join(", ") ?? "";
  if (warning) setText("voice", warning);
  else if (isNewHand || oldHeadline !== seat.headline) {
    setText("voice", [seat.headline, seat.progress, cards, seat.line].filter(Boolean).join(". "));
  } else if (isMoved) setText("voice", [...seat.steps.slice(-1), cards, seat.line].join(". "));
  if (isNewHand || isNewHere) element(table ? "cards" : "headline").focus({ preventScroll: true });
}

/** @param {Row} row */
function makeRow(row) {
  const item = make("li", "", row.is_own ? "own" : "");
  if (row.team !== null) item.dataset.team = String(row.team);
  item.append(make("span", row.points > 0 ? String(row.place) : "–", "place"), make("b", row.name));
  item.append(make("span", String(row.points)));
  return item;
}

/**
 * @param {unknown} _
 * @param {number} place
 */
function makeCard(_, place) {
  return Object.assign(make("button", ""), { onclick: once(() => send({ pick: { card: place } })) });
}

/** @param {Table} table */
const isUntouched = (table) => table.moves.length === 0 && table.pending === null;

function showTable() {
  if (shown?.screen !== "seat") return;
  const { table, line } = shown;
  setText("line", warning || (typed ? `${typed}  (${element("line").dataset.enter})` : (table?.pending ?? line)));
  element("line").classList.toggle("warning", warning !== "");
  if (!table) return;

  element("cards").classList.toggle("five", table.cards.length > 4);
  element("cards").querySelectorAll("button").forEach((button, place) => {
    const card = table.cards[place] ?? "";
    button.setAttribute("aria-pressed", String(!typed && table.marked.includes(place)));
    if (button.getAttribute("aria-label") === card) return;
    const parts = card.split("/");
    const width = Math.max(...parts.map((part) => part.length));
    button.setAttribute("aria-label", card);
    button.replaceChildren(...parts.map((part) => make("span", part)));
    button.className = !card ? "empty" : width > 4 ? "longer" : width > 2 || parts.length > 1 ? "long" : "";
  });
  for (const button of operatorButtons) {
    button.hidden = !table.operators.includes(button.value);
    button.setAttribute("aria-pressed", String(!typed && button.value === table.selection.operator));
  }
  for (const id of ["undo", "reset"]) element(id).setAttribute("aria-disabled", String(isUntouched(table)));
  element("undo").classList.toggle("lit", table.cards.filter(Boolean).length === 1);
  element("give-up").hidden = !table.can_give_up;
  setText("give-up", element("give-up").dataset[isGivingUp ? "sure" : "usual"] ?? "");
}

function showClock() {
  element("clock").hidden = clock === null;
  if (!clock) return;
  const left = Math.max(0, clock.left - (clock.is_running ? (performance.now() - clock.at) / 1000 : 0));
  const seconds = Math.ceil(left);
  element("sand").style.width = `${(100 * left) / clock.whole}%`;
  setText("time", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
}

// ---- Playing

/**
 * Does it now, or as soon as the room has answered the last tap. The queue outlives a brief loss of the connection.
 * @param {() => void} deed
 */
function tap(deed, isKey = false) {
  const run = () => {
    const wasGivingUp = isGivingUp;
    warning = "";
    if (tableShown()) deed();
    isGivingUp &&= !wasGivingUp;
    showTable();
  };
  if (isAnswered) run();
  else if (element("offline").hidden) waitingTaps.push({ run, isKey });
}

/** @type {Event | null} */
let lastClick = null;

/**
 * A click handler to which a double tap is one tap, and not a pick and its undoing.
 * @param {() => void} deed
 */
function once(deed) {
  return (/** @type {Event} */ click) => {
    const isSoon = lastClick !== null && click.timeStamp - lastClick.timeStamp < WAIT.forSecondTap;
    if (isSoon && lastClick?.target === click.target) return;
    lastClick = click;
    tap(deed);
  };
}

/**
 * @param {Move[]} moves
 * @param {string} [text] It is played after the moves.
 */
function play(moves, text) {
  const table = tableShown();
  typed = "";
  if (table) request({ type: "play", turn: table.turn, moves, typed: text });
}

/**
 * It goes with what was on the screen, so that sending it twice does no harm.
 * @param {Tap} tap
 */
function send(tap) {
  const table = tableShown();
  typed = "";
  if (table) request({ type: "tap", turn: table.turn, moves: table.moves, selection: table.selection, tap });
}

function undo() {
  const table = tableShown();
  if (table && !isUntouched(table)) send("take-back");
}

function giveUp() {
  const table = tableShown();
  if (table && isGivingUp) request({ type: "give-up", turn: table.turn });
  isGivingUp = true;
}

for (const button of operatorButtons) button.onclick = once(() => send({ pick: { operator: button.value } }));
element("undo").onclick = () => tap(undo);
element("reset").onclick = () => tap(() => play([]));
element("give-up").onclick = once(giveUp);

// ---- The keyboard: a step or a formula is typed, and the room reads it.

/** @param {string} sign */
function type(sign) {
  const operator = OPERATOR_KEYS[sign];
  if (!typed && operator) return send({ pick: { operator } });
  typed = `${typed || tableShown()?.lead}${sign}`.slice(0, LONGEST_TYPED);
}

document.onkeydown = (event) => {
  if (!tableShown() || event.metaKey || (event.ctrlKey && !event.altKey)) return;
  const { key } = event;
  // Keys that wait for an answer have not reached `typed` yet.
  const isTyping = typed !== "" || waitingTaps.some(({ isKey }) => isKey);
  // A key that is held down would send taps faster than the room takes them.
  if (event.repeat && !typed && key !== "Backspace") return;
  if (/^[\d()[\]]$/.test(key) || OPERATOR_KEYS[key] || (isTyping && " =;".includes(key))) tap(() => type(key), true);
  else if (key === "Enter" && isTyping) tap(() => typed && play(tableShown()?.moves ?? [], typed));
  else if (key === "Backspace") tap(() => (typed ? (typed = typed.slice(0, -1)) : undo()));
  else if (key === "Escape") tap(() => send("clear"));
  else return;
  event.preventDefault();
};

// ---- Starting, and waking

/** A phone that was locked may hold a socket that is long dead. */
function wake() {
  if (!code || isDismissed || document.hidden) return;
  if (isBackFromBreak()) doubtSeat();
  connect();
}

/** A laptop can sleep with the page on its screen, and wake without a word. */
function watchForBreak() {
  if (!code || isDismissed || document.hidden || !isBackFromBreak()) return;
  doubtSeat();
  connect();
}

/** Unlike a reload, opening the address afresh is how the next child would come. */
function isReload() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type === "reload";
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
setInterval(showClock, 250);
setInterval(watchForBreak, 1000);
if (code) {
  if (isBackFromBreak() || !isReload()) doubtSeat();
  connect();
} else askForCode("");
