import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import { OLDEST_BROWSERS } from "./oldest.js";

/** Names must stay text. */
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
/** The compat plugin cannot tell what a method is called on, so it misses these. tsc's `lib` catches the language's own. */
const TOO_NEW = [
  "replaceChildren", "toggleAttribute", "animate", "getAnimations", "requestSubmit", "checkVisibility", "inert",
  "getEntriesByType", "setPointerCapture", "onpointerdown", "onpointermove", "onpointerup", "ariaLabel", "autocapitalize",
];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }], "no-eval": "error" } },
  {
    files: ["assets/room/*.js"],
    plugins: { compat },
    settings: { browsers: OLDEST_BROWSERS, lintAllEsApis: true },
    languageOptions: { ecmaVersion: 2018, globals: globals.browser },
    rules: {
      "compat/compat": "error",
      "no-unused-vars": ["error", { caughtErrors: "none" }],
      "no-restricted-properties": ["error", ...[...MARKUP, ...TOO_NEW].map((property) => ({ property }))],
      "no-restricted-globals": ["error", "AudioContext", "PointerEvent", "ResizeObserver", "globalThis", "queueMicrotask"],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[value=/^pointer(down|move|up|cancel)$/]", message: "iOS 12 has no pointer events." },
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari has no lookbehind before 16.4." },
      ],
    },
  },
  { files: ["assets/room/too-old.js"], languageOptions: { ecmaVersion: 3, sourceType: "script" } },
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
