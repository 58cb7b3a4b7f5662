// Shows what a sign does, with things that move, as src/game/table/demonstration.rs does. Everything is drawn
// where it ends, so the last picture tells the same to someone who has turned motion off.

import { box, cross, drawing, thing } from "./svg.js";

/** @import { Demonstration } from "./protocol.js" */
/** @import { Point } from "./svg.js" */

const WIDTH = 260;
const HEIGHT = 120;
const MIDDLE = { x: WIDTH / 2, y: HEIGHT / 2 };
/** In seconds: the time to look at the things before they move, and the time within which all moves begin. */
const FIRST_LOOK = 0.7;
const SPREAD = 1.5;

/** @param {Demonstration} step */
export function makeDemonstration(step) {
  return drawing(WIDTH, HEIGHT, shapesOf(step));
}

/** @param {Demonstration} step */
function shapesOf({ left, operator, right }) {
  if (operator === "add") return join(left, right);
  if (operator === "subtract") return takeAway(left, right);
  if (operator === "multiply") return formRows(left, right);
  return shareOut(left, right);
}

/**
 * The middles of `count` cells, laid `across` to a row round a point.
 * @param {Point} middle
 * @param {number} count
 * @param {number} across
 * @param {number} width
 */
function cells(middle, count, across, width, height = width) {
  return Array.from({ length: count }, (_, index) => ({
    x: middle.x + ((index % across) - (Math.min(across, count) - 1) / 2) * width,
    y: middle.y + (Math.floor(index / across) - (Math.ceil(count / across) - 1) / 2) * height,
  }));
}

/**
 * @param {SVGElement} shape
 * @param {"slide" | "appear" | "leave"} motion One of lesson.css's.
 * @param {number} turn From 0 for the first to move, towards 1 for the last.
 */
function animate(shape, motion, turn) {
  shape.classList.add(motion);
  shape.style.animationDelay = `${FIRST_LOOK + SPREAD * turn}s`;
  return shape;
}

/**
 * @param {string} name
 * @param {number} side
 * @param {Point} from
 * @param {Point} to
 * @param {number} turn
 */
function slide(name, side, from, to, turn) {
  const fruit = thing(to, name, side * 0.94);
  fruit.style.setProperty("--from", `translate(${from.x - to.x}px, ${from.y - to.y}px)`);
  return animate(fruit, "slide", turn);
}

/**
 * @param {number} apples
 * @param {number} pears
 */
function join(apples, pears) {
  const rows = Math.max(2, Math.ceil(Math.max(apples, pears) / 3));
  const side = Math.min(WIDTH / (Math.min(apples, 3) + Math.min(pears, 3) + 1.5), HEIGHT / rows);
  const inset = (/** @type {number} */ count) => (side * Math.min(count, 3)) / 2;
  const apart = [
    ...cells({ x: inset(apples), y: MIDDLE.y }, apples, 3, side),
    ...cells({ x: WIDTH - inset(pears), y: MIDDLE.y }, pears, 3, side),
  ];
  return cells(MIDDLE, apples + pears, 5, side).map((to, index) =>
    slide(index < apples ? "apple" : "pear", side, apart[index] || to, to, 0.3),
  );
}

/**
 * @param {number} all
 * @param {number} taken
 */
function takeAway(all, taken) {
  const side = Math.min(WIDTH / (Math.min(all, 5) + 0.5), HEIGHT / Math.max(2, Math.ceil(all / 5)));
  /** @type {SVGElement[]} */
  const shapes = [];
  cells(MIDDLE, all, 5, side).forEach((at, index) => {
    const apple = thing(at, "apple", side * 0.94);
    const order = all - 1 - index;
    if (order >= taken) {
      shapes.push(apple);
      return;
    }
    const trace = thing(at, "apple", side * 0.94);
    trace.classList.add("trace");
    shapes.push(trace, animate(cross(at, side * 0.6), "appear", order / taken), animate(apple, "leave", order / taken));
  });
  return shapes;
}

/**
 * @param {number} rows
 * @param {number} each
 */
function formRows(rows, each) {
  const pitch = Math.min(WIDTH / (each + 1), HEIGHT / rows, 50);
  /** @type {SVGElement[]} */
  const shapes = [];
  cells(MIDDLE, rows, 1, pitch).forEach((middle, row) => {
    shapes.push(box(middle, pitch * (each + 0.4), pitch * 0.9, "tray", pitch * 0.45));
    for (const to of cells(middle, each, each, pitch)) {
      // They roll in from beyond the edge, even where the drawing is narrower than its room.
      shapes.push(slide("apple", pitch * 0.88, { x: to.x - 2 * WIDTH, y: to.y }, to, row / rows));
    }
  });
  return shapes;
}

/**
 * @param {number} all
 * @param {number} plates
 */
function shareOut(all, plates) {
  const pitch = Math.min(WIDTH / plates, 130);
  const side = Math.min(WIDTH / (Math.min(all, 10) + 0.4), HEIGHT / 3.6, pitch * 0.8);
  const across = Math.max(1, Math.min(Math.floor((pitch * 0.86) / side), all / plates));
  const rims = cells({ x: MIDDLE.x, y: HEIGHT - pitch * 0.16 }, plates, plates, pitch);
  const pile = cells({ x: MIDDLE.x, y: (side * Math.ceil(all / 10)) / 2 }, all, 10, side);
  const apples = pile.map((from, index) => {
    const rim = rims[index % plates] || MIDDLE;
    const order = Math.floor(index / plates);
    const x = rim.x + ((order % across) - (across - 1) / 2) * side;
    const y = rim.y - side * (0.45 + 0.86 * Math.floor(order / across));
    return slide("apple", side, from, { x, y }, index / all);
  });
  return [...rims.map((rim) => thing(rim, "plate", pitch * 0.92, pitch * 0.28)), ...apples];
}
