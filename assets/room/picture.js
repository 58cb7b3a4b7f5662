// A step's picture, as src/game/table/saying/picture.rs draws it. Its two kinds of thing differ in shape as
// well as in colour.

import { box, cross, drawing, label, shape } from "./svg.js";

/** @import { Bar, Hops, Picture, Rows, TenFrames } from "./protocol.js" */

const CELL = 40;
const COUNTER = 29;
const LABEL_WIDTH = 80;

/** @param {Picture} picture */
export function makePicture(picture) {
  if ("ten-frames" in picture) return tenFrames(picture["ten-frames"]);
  if ("rows" in picture) return rows(picture.rows);
  if ("bars" in picture) return bars(picture.bars);
  return numberLine(picture.hops);
}

/** @param {TenFrames} counts */
function tenFrames({ first, added, taken }) {
  const gap = 16;
  const frames = Math.max(1, Math.ceil((first + added) / 10));
  const across = frames === 4 ? 2 : Math.min(frames, 3);
  const pitch = { x: 5 * CELL + gap, y: 2 * CELL + gap };
  const shapes = [];
  for (let index = 0; index < 10 * frames; index++) {
    const frame = Math.floor(index / 10);
    const middle = {
      x: (frame % across) * pitch.x + ((index % 5) + 0.5) * CELL,
      y: Math.floor(frame / across) * pitch.y + (index % 10 < 5 ? 0.5 : 1.5) * CELL,
    };
    shapes.push(box(middle, CELL, CELL, "cell"));
    if (index < first - taken) shapes.push(box(middle, COUNTER, COUNTER, "first", COUNTER));
    else if (index < first) shapes.push(cross(middle, COUNTER * 0.8));
    else if (index < first + added) shapes.push(box(middle, COUNTER, COUNTER, "second", 5));
  }
  return drawing(across * pitch.x - gap, Math.ceil(frames / across) * pitch.y - gap, shapes);
}

/** @param {Rows} rows */
function rows({ each, labels }) {
  // A gap after every five makes a row easier to count.
  const leftOf = (/** @type {number} */ dot) => (dot + 0.4 * Math.floor(dot / 5)) * CELL;
  const labelWidth = Math.max(LABEL_WIDTH, ...labels.map((words) => 17 * words.length + 20));
  /** @type {SVGElement[]} */
  const shapes = [];
  labels.forEach((words, row) => {
    const y = (row + 0.5) * CELL;
    for (let dot = 0; dot < each; dot++) {
      const middle = { x: leftOf(dot) + CELL / 2, y };
      if (words.endsWith("?")) shapes.push(box(middle, COUNTER, COUNTER, "sought", 5));
      else shapes.push(box(middle, COUNTER, COUNTER, "second", COUNTER));
    }
    shapes.push(label({ x: leftOf(each) + labelWidth / 2, y }, words, 30));
  });
  return drawing(leftOf(each) + labelWidth, labels.length * CELL, shapes);
}

/**
 * A whole is as long in each bar, and those that do not fit go on below.
 * @param {Bar[]} all
 */
function bars(all) {
  const whole = 120;
  const pitch = whole + 8;
  const wholesOf = (/** @type {Bar} */ bar) => Math.max(1, Math.ceil(bar.pieces / bar.in_a_whole));
  const most = Math.max(...all.map(wholesOf));
  const across = Math.min(most, most > 8 ? 6 : 4);
  const shapes = [];
  let top = 0;
  for (const bar of all) {
    const piece = whole / bar.in_a_whole;
    shapes.push(label({ x: LABEL_WIDTH / 2, y: top + CELL / 2 }, bar.label, 24));
    for (let index = 0; index < wholesOf(bar); index++) {
      const left = LABEL_WIDTH + (index % across) * pitch;
      const y = top + (Math.floor(index / across) + 0.5) * CELL;
      for (let part = 0; part < bar.in_a_whole; part++) {
        const isFilled = index * bar.in_a_whole + part < bar.pieces;
        shapes.push(box({ x: left + (part + 0.5) * piece, y }, piece, 30, isFilled ? "piece" : "cell"));
      }
      shapes.push(box({ x: left + whole / 2, y }, whole, 30, "rim"));
    }
    top += Math.ceil(wholesOf(bar) / across) * CELL + 8;
  }
  return drawing(LABEL_WIDTH + across * pitch, top - 8, shapes);
}

/** @param {Hops} line */
function numberLine({ stops, hops }) {
  const width = 480;
  const margin = 60;
  const y = 90;
  const pitch = (width - 2 * margin) / hops.length;
  const shapes = [shape("path", { d: `M0 ${y}H${width}`, class: "axis" })];
  hops.forEach((hop, index) => {
    const x = margin + pitch * index;
    shapes.push(shape("path", { d: `M${x} ${y}q${pitch / 2} -100 ${pitch} 0`, class: "hop" }));
    shapes.push(label({ x: x + pitch / 2, y: y - 72 }, hop, 28));
  });
  stops.forEach((stop, index) => {
    const x = margin + pitch * index;
    shapes.push(box({ x, y }, 16, 16, stop === "?" ? "sought" : "known", 8));
    shapes.push(label({ x, y: y + 32 }, stop, 28));
  });
  return drawing(width, y + 50, shapes);
}
