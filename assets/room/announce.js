// Tells a screen reader what has changed.

import { setText } from "./dom.js";
import { state } from "./state.js";

/** @import { Seat } from "./protocol.js" */

/**
 * @param {Seat} seat
 * @param {Seat | null} before The screen before, if it was of the same hand.
 */
export function announce(seat, before) {
  const known = before ? sentencesOf(before) : [];
  const news = sentencesOf(seat).filter((sentence) => !known.includes(sentence));
  if (state.warning) setText("voice", state.warning);
  else if (news.length > 0) setText("voice", news.join(". "));
}

/** @param {Seat} seat */
function sentencesOf({ headline, progress, steps, table, lesson, line }) {
  const cards = table && table.cards.filter(Boolean).join(", ");
  const sentences = [headline, progress, steps[steps.length - 1], cards];
  if (lesson) {
    const { heading, note, hint, ask } = lesson;
    sentences.push(heading, note, hint, ask && `${ask.left} ${ask.sign} ${ask.right} = ${ask.entry || "?"}`);
  }
  return [...sentences, line].filter(Boolean);
}
