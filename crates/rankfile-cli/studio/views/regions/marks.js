// A player's queens and crosses, and what each move does to them.

import { has, without } from "../../lib/squares.js";

/** @import { Deduction, Square } from "../../lib/types.js" */
/** @typedef {{ queens: Square[], crosses: Square[] }} Marks */

/** @param {Marks} marks @param {Square} square @returns {Marks} */
export function erased({ queens, crosses }, square) {
  return { queens: without(queens, square), crosses: without(crosses, square) };
}

/**
 * Puts this kind of mark on the square, or takes it off if it is there.
 * @param {Marks} marks @param {keyof Marks} kind @param {Square} square @returns {Marks}
 */
export function flipped(marks, kind, square) {
  const rest = erased(marks, square);
  return has(marks[kind], square) ? rest : { ...rest, [kind]: [...rest[kind], square] };
}

/** @param {Marks} marks @param {Square} square Empty, then a cross, then a queen, then empty. */
export function cycled(marks, square) {
  const isMarked = has(marks.crosses, square) || has(marks.queens, square);
  return flipped(marks, isMarked ? "queens" : "crosses", square);
}

/**
 * A drag crosses squares out, or rubs crosses out if it starts on one. It leaves queens alone.
 * @param {Marks} marks @param {Square[]} squares @returns {Marks}
 */
export function swept({ queens, crosses }, squares) {
  if (squares[0] && has(crosses, squares[0])) {
    return { queens, crosses: without(crosses, ...squares) };
  }
  const distinct = [...new Map(squares.map((square) => [String(square), square])).values()];
  return { queens, crosses: [...crosses, ...without(distinct, ...queens, ...crosses)] };
}

/** @param {Deduction} hint The mark that it tells the player to take back, if any. */
export const mistakeOf = (hint) => (hint.rule.startsWith("wrong_") ? hint.squares[0] : undefined);

/** @param {Marks} marks @param {Deduction} hint @returns {Marks} */
export function followed(marks, hint) {
  const mistake = mistakeOf(hint);
  if (mistake) return erased(marks, mistake);
  if (hint.queen) return flipped(marks, "queens", hint.queen);
  return { ...marks, crosses: [...without(marks.crosses, ...hint.ruled_out), ...hint.ruled_out] };
}
