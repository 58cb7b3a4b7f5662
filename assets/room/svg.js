// Shapes for drawings, which scale to whatever room there is. lesson.css colours them by class.

import { artAddress } from "./dom.js";

/** @typedef {{ x: number, y: number }} Point */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {SVGElement[]} shapes
 */
export function drawing(width, height, shapes) {
  // The margin is for strokes along the edge.
  const made = shape("svg", { viewBox: `-4 -4 ${width + 8} ${height + 8}` });
  for (const part of shapes) made.appendChild(part);
  return made;
}

/**
 * @param {Point} middle
 * @param {number} width
 * @param {number} height
 * @param {string} className
 */
export function box({ x, y }, width, height, className, radius = 0) {
  return shape("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: radius, class: className });
}

/**
 * @param {Point} middle
 * @param {number} side
 */
export function cross({ x, y }, side) {
  return shape("path", { d: `M${x - side / 2} ${y - side / 2}l${side} ${side}m0 ${-side}l${-side} ${side}`, class: "cross" });
}

/**
 * A question mark is gold, as the thing to find.
 * @param {Point} middle
 * @param {string} words
 * @param {number} size
 */
export function label({ x, y }, words, size) {
  const made = shape("text", { x, y: y + size * 0.36, "font-size": size, class: words === "?" ? "sought" : "known" });
  made.textContent = words;
  return made;
}

/**
 * @param {Point} middle
 * @param {string} name
 * @param {number} width
 */
export function thing({ x, y }, name, width, height = width) {
  const made = shape("image", { x: x - width / 2, y: y - height / 2, width, height });
  // Safari 12 knows no plain href.
  made.setAttributeNS("http://www.w3.org/1999/xlink", "href", artAddress(`things/${name}`));
  return made;
}
