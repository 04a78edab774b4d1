// The knight's problem as the address states it.

import { CanvasBoard } from "../../board/canvas.js";

/** @import { Address } from "../../lib/address.js" */
/** @import { Square, Verdict } from "../../lib/types.js" */
/** @typedef {Verdict & { accessibility: number[][], moves: [Square, number][] }} Survey */

export const NO_METHOD = "Tick at least one method.";

/** @param {Address} address */
export function problemOf(address) {
  const rows = address.number("rows", 1, CanvasBoard.MAX_SIDE);
  const cols = address.number("cols", 1, CanvasBoard.MAX_SIDE);
  /** @type {Square} */
  const start = [address.number("row", 0, rows - 1), address.number("col", 0, cols - 1)];
  const holes = address.squares("holes");
  const board = { game: "knight", size: `${rows}x${cols}`, holes };
  const tour = { ...board, action: "tour", start, closed: address.flag("closed") };
  return { rows, cols, start, holes, tour, survey: { ...board, action: "survey" } };
}
