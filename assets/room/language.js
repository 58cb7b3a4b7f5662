// The language that was chosen on this device.

import { recall, remember } from "./storage.js";

export const language = document.documentElement.lang;

/** Remembers a choice, or goes to the page in the language chosen before. Tells whether this page is leaving. */
export function followChosenLanguage() {
  if (new URLSearchParams(location.search).has("lang")) remember("localStorage", "language", language);
  const chosen = recall("localStorage", "language");
  if (!chosen || chosen === language) return false;
  location.replace(`?lang=${encodeURIComponent(chosen)}`);
  return true;
}
