// The knight's result from each start square: a heat map for each method, on one scale.

import { Board } from "../../board/board.js";
import { box, el } from "../../lib/dom.js";
import { entries } from "../../lib/squares.js";
import { capitalised, figure } from "../../lib/words.js";

/** @import { Square } from "../../lib/types.js" */
/** @import { Row } from "./index.js" */

/** @param {Row[]} rows Whether each has a map, all of one board that the page can show. */
export const areMapped = (rows) =>
  rows.every(
    ({ by_start, size, rows: height = 0, cols = 0 }) =>
      by_start && size === rows[0]?.size && Math.max(height, cols) <= Board.MAX_SIDE,
  );

/** @param {number} most Seconds. @returns {[number, string]} A unit that shows them in few digits. */
function unitOf(most) {
  if (most < 1e-3) return [1e6, "microseconds"];
  return most < 1 ? [1e3, "milliseconds"] : [1, "seconds"];
}

/** @param {Row[]} rows @param {string} summary What was measured. */
export function maps(rows, summary) {
  const known = (/** @type {Row} */ row) =>
    /** @type {[Square, number][]} */ (entries(row.by_start ?? []).filter(([, it]) => it !== null));
  const values = rows.flatMap(known).map(([, value]) => value);
  if (values.length === 0) return box("empty", "Every run was cut off.");
  const isTime = rows[0]?.measure === "seconds";
  const [factor, label] = isTime ? unitOf(Math.max(...values)) : [1, summary];
  const shown = (/** @type {number} */ value) =>
    isTime ? Number((value * factor).toPrecision(2)) : value;
  /** @type {[number, number]} */
  const heat = [shown(Math.min(...values)), shown(Math.max(...values))];
  const boards = rows.map((row) => {
    const board = new Board(`${row.method}: ${label} by start square`);
    /** @type {[Square, number][]} */
    const numbers = known(row).map(([square, value]) => [square, shown(value)]);
    const extras = { heat, numbersAre: label, marks: { touring: row.solved_from } };
    board.show({ rows: row.rows ?? 0, cols: row.cols ?? 0, numbers }, extras);
    return el("section", {}, el("h3", {}, row.method), board.element);
  });
  const legend = el(
    "ul",
    { class: "legend" },
    el("li", {}, figure(heat[0]), el("span", { class: "scale" }), `${figure(heat[1])} ${label}`),
    el("li", {}, el("span", { class: "ring" }), "the start of a full tour"),
  );
  const title = el("h2", {}, `${capitalised(label)} by start square`);
  return box("stack", title, legend, box("columns", ...boards));
}
