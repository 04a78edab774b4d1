// The lines over a board, in units of one square, with (0,0) at the centre of the first.

import { svg } from "../lib/dom.js";
import { entries } from "../lib/squares.js";

/** @import { Diagram, Square } from "../lib/types.js" */

/** @param {Square[]} squares */
const through = (squares) => squares.map(([y, x], at) => `${at ? "L" : "M"}${x} ${y}`).join("");

/** @param {string[]} regions */
function borders(regions) {
  const grid = regions.map((row) => [...row]);
  const edges = entries(grid).flatMap(([[y, x], name]) => [
    x > 0 && grid[y]?.[x - 1] !== name ? `M${x - 0.5} ${y - 0.5}v1` : "",
    y > 0 && grid[y - 1]?.[x] !== name ? `M${x - 0.5} ${y - 0.5}h1` : "",
  ]);
  return edges.join("");
}

/** @param {Diagram} diagram @param {[Square, Square][]} rays */
export function linesOf({ tour = [], closed, regions = [], attacks = [] }, rays = []) {
  const paths = {
    borders: borders(regions),
    path: through(tour),
    closing: closed ? through([...tour.slice(-1), ...tour.slice(0, 1)]) : "",
    attack: attacks.map(through).join(""),
    ray: rays.map(through).join(""),
  };
  const drawn = Object.entries(paths).filter(([, d]) => d);
  return drawn.map(([name, d]) => svg("path", { class: name, d }));
}
