// The messages, as types: those of visit.rs, welcome.rs, view.rs and lesson/view.rs in src/room.
// Only the type checker reads this file.

/**
 * What the page sends.
 * @typedef {{ left: number, operator: string, right: number }} Move
 * @typedef {{ operator?: string | null }} Selection
 * @typedef {{ sign: string } | "erase" | "done"} Key
 * @typedef {"take-back" | "clear" | "reset" | "hint" | "next" | "set-work" | "no-solution" | "buzz"} Command
 * @typedef {{ pick: { card: number } | { operator: string } } | { drop: Move } | { key: Key } | Command} Tap
 * @typedef {{ type: "join", name: string, asks_first: true }
 *   | { type: "pick", key: string }
 *   | { type: "answer", answer: "yes" | "yes-without-hands" | "no" }
 *   | { type: "password", pictures: number[] }
 *   | { type: "not-me" }
 *   | { type: "play", turn: number, moves: Move[], typed?: string }
 *   | { type: "tap", turn: number, moves: Move[], selection: Selection, tap: Tap }
 *   | { type: "name", turn: number, typed: string }
 *   | { type: "give-up", turn: number }} Request
 */

/**
 * The door.
 * @typedef {{ key: string, name: string, is_taken: boolean }} Listed
 * @typedef {{ choices: string[], names: string[], length: number }} Pictures
 * @typedef {{ title: string, note: string | null, without_hands: string | null, pictures: Pictures | null }} Question
 * @typedef {{ screen: "door", token: string, line: string, names: Listed[], question: Question | null }} Door
 */

/**
 * A seat.
 * @typedef {{ hand: number, turn: number, moves: Move[], selection: Selection, cards: (string | null)[],
 *   target: string, deck: "plain" | "counting" | "playing", marked: number[], pending: string | null,
 *   lead: string, operators: string[], can_give_up: boolean, can_claim: boolean, awaits_buzz: boolean,
 *   naming: Naming | null }} Table
 * @typedef {{ typed: string, ready_made: string[], keys: string[] }} Naming
 * @typedef {{ place: number, name: string, points: number, team: number | null, is_own: boolean }} Row
 * @typedef {{ screen: "seat", token: string, name: string, standing: string, progress: string, headline: string,
 *   line: string, table: Table | null, lesson: Lesson | null, steps: string[], rows_note: string, rows: Row[],
 *   team_rows: Row[], review: string[], is_over: boolean }} Seat
 */

/**
 * A lesson.
 * @typedef {{ finish: "plain" | "picked" | "lit" | "kept" | "golden", badge: string, name: string }} Look
 * @typedef {{ places: number[], label: string, group: 0 | 1 }} Frame
 * @typedef {{ value: string, is_missing: boolean }} Part
 * @typedef {{ left: Part, sign: string, right: Part, target: string }} Sketch
 * @typedef {{ left: number, operator: string, right: number }} Demonstration
 * @typedef {{ card: number } | { operator: string } | "undo" | "help" | Key} Pointed
 * @typedef {{ mood: "resting" | "pointing" | "thinking" | "cheering" | "consoling", points_at: Pointed | null }} Guide
 * @typedef {{ first: number, added: number, taken: number }} TenFrames
 * @typedef {{ each: number, labels: string[] }} Rows
 * @typedef {{ label: string, pieces: number, in_a_whole: number }} Bar
 * @typedef {{ stops: string[], hops: string[] }} Hops
 * @typedef {{ "ten-frames": TenFrames } | { rows: Rows } | { bars: Bar[] } | { hops: Hops }} Picture
 * @typedef {{ left: string, sign: string, right: string, entry: string, keys: string[], picture: Picture | null }} Ask
 * @typedef {{ tap: Command, label: string, note: string, is_lit: boolean, is_idle: boolean }} Button
 * @typedef {{ name: "deal" | "select" | "combine" | "hint" | "warn" | "lose" | "win", serial: number }} Cue
 * @typedef {{ turn: number, title: string, heading: string, marks: ("alone" | "helped" | "missed")[],
 *   stars: number | null, place: number | null, is_wordless: boolean,
 *   showing: "playing" | "won" | "lost" | "answer", looks: Look[], frames: Frame[], sketch: Sketch | null,
 *   note: string | null, demonstration: Demonstration | null, hint: string | null, guide: Guide | null,
 *   ask: Ask | null, buttons: Button[], result: { stars: number, keepsake: number | null } | null,
 *   spoken: string[], reads_aloud: boolean, cue: Cue | null }} Lesson
 */

/**
 * What the room sends.
 * @typedef {{ screen: "farewell", reason: string, line: string }} Farewell
 * @typedef {{ left: number, whole: number, is_running: boolean }} Clock
 * @typedef {{ heard: number, warning: string | null, clock: Clock | null }} Envelope
 * @typedef {(Seat | Door | Farewell) & Envelope} Update
 */

export {};
