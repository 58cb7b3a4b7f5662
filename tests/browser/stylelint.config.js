import { OLDEST_BROWSERS } from "./oldest.js";

const HARMLESS = [
  // A browser that skips these still plays. The plugin takes `touch-action` for "pointer".
  "css-touch-action", "pointer", "css-focus-visible", "prefers-reduced-motion",
  // It takes a grid's `minmax` for one. The real ones are disallowed below.
  "css-math-functions",
];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { browsers: OLDEST_BROWSERS, ignorePartialSupport: true, ignore: HARMLESS }],
    // The plugin misses these. A grid has `grid-gap`, and a flex box has margins.
    "property-disallowed-list": ["gap", "row-gap", "column-gap", "aspect-ratio", "translate", "rotate", "scale", /^inset/, /-(block|inline)/],
    "function-disallowed-list": ["clamp", "min", "max", "color-mix"],
    "selector-pseudo-class-disallowed-list": ["is", "where", "has"],
    "unit-disallowed-list": ["dvh", "svh", "lvh", "cqw", "cqh", "cqmin"],
    "property-no-unknown": true,
  },
};
