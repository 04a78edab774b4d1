// A board of any size: elements while they are few enough, and then a canvas.

import { box, el } from "../lib/dom.js";
import { Board } from "./board.js";
import { CanvasBoard } from "./canvas.js";

/** @import { Diagram, Square } from "../lib/types.js" */
/** @import { Extras } from "./cells.js" */

/** On a wider board, move numbers can only be read by zooming in. */
const MAX_NUMBERED_COLS = 20;

export class AnyBoard {
  element = box("any-board");
  /** @type {Diagram | undefined} What is on show. */
  diagram;
  #small;
  /** @type {CanvasBoard | undefined} */
  #large;
  #makeLarge;

  /** @param {string} label @param {(square: Square) => unknown} [pick] */
  constructor(label, pick) {
    this.#small = new Board(label, pick && { pick });
    this.#makeLarge = () => new CanvasBoard(label, pick);
  }

  /** @param {Diagram} diagram @param {Extras} [extras] */
  show(diagram, extras) {
    const side = Math.max(diagram.rows, diagram.cols);
    if (side > CanvasBoard.MAX_SIDE) {
      return this.clear(`A board is drawn up to ${CanvasBoard.MAX_SIDE} squares a side.`);
    }
    const isCrowded = diagram.cols > MAX_NUMBERED_COLS && Boolean(diagram.tour?.length);
    const isLarge = side > Board.MAX_SIDE || isCrowded;
    if (isLarge) this.#large ??= this.#makeLarge();
    const board = (isLarge && this.#large) || this.#small;
    this.diagram = diagram;
    board.show(diagram, extras);
    if (!this.element.contains(board.element)) this.element.replaceChildren(board.element);
  }

  /** @param {string} why */
  clear(why) {
    this.diagram = undefined;
    this.element.replaceChildren(el("p", { class: "empty" }, why));
  }
}
