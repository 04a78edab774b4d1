// What each square of a diagram looks like, and what a screen reader says of it.

import { entries } from "../lib/squares.js";
import { figure } from "../lib/words.js";

/** @import { Diagram, Square } from "../lib/types.js" */

/** In a grid of regions, the letter of a square that is in none. */
export const HOLE = "#";

/** The marks that only the page has: the class of each, and its words. */
const MARKS = {
  target: "possible move",
  suggested: "suggested",
  grounds: "part of the hint",
  doomed: "ruled out by the hint",
  implied: "ruled out by a queen",
  tried: "being tried",
  refused: "not free",
  latest: "latest move",
  asked: "asked about",
  touring: "starts a full tour",
  removed: "removed by inference",
  named: "named by the hint",
  rival: "only in the second solution",
  moved: "only in the first solution",
  apart: "region not connected",
};

/**
 * @typedef {object} Extras What the page shows beyond a diagram.
 * @property {Partial<Record<keyof typeof MARKS, Square[]>>} [marks]
 * @property {string[]} [letters] The regions in the order of their colours, if some may be absent.
 * @property {string} [numbersAre] What the numbers mean, such as "fx".
 * @property {[least: number, most: number]} [heat] Shades each square by its number.
 * @property {[Square, Square][]} [rays] Lines of attack that are no fault.
 */

/**
 * @typedef {object} Cell
 * @property {string[]} classes
 * @property {string[]} words
 * @property {Record<string, string>} styles
 * @property {string} [piece]
 * @property {string} [number]
 * @property {string} [letter]
 */

/** Paul Tol's light scheme, as in the saved pictures, and more. Borders tell the regions apart too. */
const COLOURS = `#8fbbe6 #f39c7f #f0e199 #ffb7c5 #aee3ff #6ccbae #c8d65e #e0e0e0 #c4a3d4 #d9b06e
  #c2f7d0 #62d3ee #e8cdb0 #a3a3ec #dc9797 #e8a3da #eeff99 #a8ffff #99cccc #bbddaa #b0bf8e #bfc9ff
  #f2c05e #8fdcbb #f6ccf6 #c9bcc9 #ddcc66 #95c476 #b5b5b5 #ffcf9e #ff9eae #7fb5c9`.split(/\s+/);

/** @param {string} name A region's. @param {string[]} names Those of all. @param {Diagram} diagram */
export function colourOf(name, names, { colours }) {
  const own = colours?.[name];
  return own ? `rgb(${own})` : (COLOURS[names.indexOf(name) % COLOURS.length] ?? "");
}

/** @param {Diagram} diagram @param {Extras} extras @returns {Cell[]} Row by row. */
export function cellsOf(diagram, { marks = {}, numbersAre = "number", heat, letters }) {
  const { rows, cols, tour = [] } = diagram;
  /** @type {Cell[]} */
  const cells = Array.from({ length: rows * cols }, (_, index) => {
    const [row, col] = [Math.floor(index / cols), index % cols];
    const classes = (row + col) % 2 ? ["cell", "dark"] : ["cell"];
    return { classes, words: [`row ${row}`, `column ${col}`], styles: {} };
  });
  /** @param {Square} square @param {string} name @param {string} words @param {Partial<Cell>} more */
  const mark = ([row, col], name, words, more = {}) => {
    const cell = col < cols ? cells[row * cols + col] : undefined;
    if (!cell || cell.classes.includes(name)) return;
    cell.classes.push(name);
    cell.words.push(words);
    Object.assign(cell, more, { styles: { ...cell.styles, ...more.styles } });
  };

  const lettered = entries((diagram.regions ?? []).map((row) => [...row]));
  const regions = lettered.filter(([, name]) => name !== HOLE);
  const names = letters ?? [...new Set(regions.map(([, name]) => name))].sort();
  const unlettered = new Set(names);
  for (const [square, name] of regions) {
    const styles = { "--square": colourOf(name, names, diagram), "--row": String(square[0]) };
    const letter = unlettered.delete(name) ? name : undefined;
    mark(square, "region", `colour ${name}`, { styles, letter });
  }
  const { queens: queen, rooks: rook, knights: knight, stars: star } = diagram;
  for (const [piece, squares = []] of Object.entries({ queen, rook, knight, star })) {
    for (const square of squares) mark(square, "occupied", piece, { piece });
  }
  tour.forEach((square, index) => {
    const end = index === tour.length - 1 ? "last" : "";
    const name = `visited ${index === 0 ? "first" : end}`;
    const number = String(diagram.from_zero ? index : index + 1);
    mark(square, name, `move ${number}`, { number });
  });
  for (const [square, value] of diagram.numbers ?? []) {
    const number = figure(value);
    const share = heat && String((value - heat[0]) / (heat[1] - heat[0] || 1));
    /** @type {Record<string, string>} */
    const styles = share ? { "--heat": share } : {};
    mark(square, heat ? "heated" : "scored", `${numbersAre} ${number}`, { number, styles });
  }
  for (const square of diagram.shaded ?? []) {
    if (diagram.from_zero) mark(square, "expanded", "expanded");
    else mark(square, "unsafe", "attacked");
  }
  for (const square of diagram.dotted ?? []) mark(square, "waiting", "in the frontier");
  for (const square of diagram.ringed ?? []) mark(square, "goal", "the goal");
  for (const square of diagram.given ?? []) mark(square, "given", "given");
  for (const square of diagram.blocked ?? []) mark(square, "blocked", "blocked");
  for (const square of diagram.crosses ?? []) mark(square, "crossed", "crossed out");
  for (const square of diagram.marked ?? []) mark(square, "marked", "at fault");
  for (const [name, words] of Object.entries(MARKS)) {
    for (const square of marks[/** @type {keyof typeof MARKS} */ (name)] ?? []) {
      mark(square, name, star ? words.replace("a queen", "a star") : words);
    }
  }
  return cells;
}
