// A verdict's faults as parts of a diagram.

/** @import { Diagram, Square, Verdict } from "../lib/types.js" */

/** The faults between two squares that a straight line explains. */
const JOINED = ["attack", "touch", "not_a_move"];

/** @param {Verdict} verdict @returns {Pick<Diagram, "marked" | "attacks">} */
export function faultsDrawn({ faults }) {
  const pairs = faults.filter(({ kind, squares }) => JOINED.includes(kind) && squares.length === 2);
  return {
    marked: faults.flatMap(({ squares }) => squares),
    attacks: pairs.map(({ squares }) => /** @type {[Square, Square]} */ (squares)),
  };
}
