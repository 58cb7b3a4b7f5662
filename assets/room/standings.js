// A match's standings.

import { element, make, setChildren, setText } from "./dom.js";

/** @import { Row, Seat } from "./protocol.js" */

const TEAM_COLOURS = 4;

/** @param {Seat} seat */
export function drawStandings(seat) {
  setText("standing", seat.standing);
  setText("rows-note", seat.rows_note);
  setChildren("team-rows", seat.team_rows, makeRow);
  setChildren("rows", seat.rows, makeRow);
  element("review-title").hidden = seat.review.length === 0;
  setChildren("review", seat.review, (line) => make("li", line));
}

/** @param {Row} row */
function makeRow(row) {
  const item = make("li", "", row.is_own ? "own" : "");
  if (row.team !== null) item.dataset.team = String(row.team % TEAM_COLOURS);
  const place = make("span", row.points > 0 ? String(row.place) : "–", "place");
  item.append(place, make("b", row.name), make("span", String(row.points)));
  return item;
}
