// A search's steps, fetched a window at a time. A seed fixes the search, so any window can be had.

import { result, results } from "../../lib/api.js";
import { same, without } from "../../lib/squares.js";

/** @import { Report, Request, Square } from "../../lib/types.js" */

/**
 * @typedef {{ placements: number, backtracks: number, squares_tested: number,
 *   repair_steps: number, restarts: number, expanded: number, frontier_peak: number }} Stats
 * @typedef {{ size: number, next: { label: string, score?: number }[] }} Frontier
 * @typedef {{ step: string, why: string, position?: Square, from?: Square, to?: Square,
 *   free?: boolean, score?: number, pairs?: number, squares_tested?: number,
 *   candidates?: [Square, number][], node?: number, moved?: boolean, board?: Square[],
 *   frontier?: Frontier, removed?: Square[][] }} Step
 * @typedef {Report & { method: string, positions: Square[], steps: number, stats: Stats, closed?: boolean }} Ending
 * @typedef {{ filled: Square[], stats: Stats, frontier?: Frontier, removed: Square[][],
 *   expanded: Square[], waiting: Square[] }} State All that a search holds.
 * @typedef {Partial<State> & { skipped: number, filled: Square[], stats: Stats }} Start
 * @typedef {{ start: Start, steps: Step[] }} Window
 * @typedef {Window & State} Moment The steps that led here, and to what.
 */

const MAX_STEPS = 10_000_000;
/** The steps in a window. The one before it gives the history. */
const STRIDE = 2000;
const WINDOWS_KEPT = 16;

/** @type {Promise<unknown>} A search goes on where it paused, if its windows come in order. */
let queue = Promise.resolve();

export class Trace {
  /** @type {Map<number, Promise<Window>>} */
  #windows = new Map();
  #signal;

  /** @param {Request} request @param {Ending} ending @param {AbortSignal} signal */
  constructor(request, ending, signal) {
    this.request = request;
    this.ending = ending;
    this.#signal = signal;
  }

  /**
   * Runs the search once without its steps, to learn how many there are.
   * @param {Request} request @param {AbortSignal} signal
   */
  static async open(request, signal) {
    /** @satisfies {Request} */
    const whole = { ...request, steps: true, skip: MAX_STEPS + 1, max_steps: MAX_STEPS };
    return new Trace(request, await result({ ...whole, timeout: 10 }, signal), signal);
  }

  /** @param {number} count @returns {Promise<Moment>} Where the search is after so many steps. */
  async after(count) {
    const taken = Math.min(count, this.ending.steps);
    const index = Math.floor(taken / STRIDE);
    const wanted = [this.#window(Math.max(index - 1, 0)), index > 0 && this.#window(index)];
    // The next window is fetched ahead of the player. If that fails, it is asked for again.
    if ((index + 1) * STRIDE <= this.ending.steps) this.#window(index + 1).catch(() => {});
    const windows = (await Promise.all(wanted)).filter((window) => window !== false);
    const { start } = /** @type {Window} */ (windows[0]);
    const steps = windows.flatMap((window) => window.steps).slice(0, taken - start.skipped);
    return replay(start, steps, this.request.action === "path");
  }

  /** @param {number} index */
  #window(index) {
    const window = this.#windows.get(index) ?? this.#fetch(index);
    // A map keeps the order of insertion, so the first key is the one unused for longest.
    this.#windows.delete(index);
    this.#windows.set(index, window);
    for (const old of [...this.#windows.keys()].slice(0, -WINDOWS_KEPT)) this.#windows.delete(old);
    return window;
  }

  /** @param {number} index @returns {Promise<Window>} */
  async #fetch(index) {
    /** @satisfies {Request} */
    const range = { skip: index * STRIDE, max_steps: (index + 1) * STRIDE };
    const ask = () =>
      results({ ...this.request, explain: true, state: true, ...range }, this.#signal);
    const asked = queue.then(ask, ask);
    queue = asked;
    try {
      const found = /** @type {(Report & Start & Step)[]} */ (await asked);
      const start = found.find(({ report }) => report === "start");
      if (!start) throw new Error("The search did not reach this step in time.");
      return { start, steps: found.filter(({ report }) => report === "step") };
    } catch (error) {
      this.#windows.delete(index);
      throw error;
    }
  }
}

/** @param {Start} start @param {Step[]} steps @param {boolean} isPath @returns {Moment} */
function replay(start, steps, isPath) {
  let [filled, frontier] = [[...start.filled], start.frontier];
  let [expanded, waiting] = [[...(start.expanded ?? [])], [...(start.waiting ?? [])]];
  const removed = (start.removed ?? []).map((squares) => [...squares]);
  const { expanded: nodes = 0, frontier_peak = 0 } = start.stats;
  const stats = { ...start.stats, expanded: nodes, frontier_peak };
  for (const { step, position, from, to, squares_tested = 0, ...held } of steps) {
    stats.squares_tested += step === "try" || step === "generate" ? 1 : squares_tested;
    frontier = held.frontier ?? frontier;
    stats.frontier_peak = Math.max(stats.frontier_peak, frontier?.size ?? 0, held.board ? 1 : 0);
    if (step === "place" && position) {
      stats.placements++;
      filled.push(position);
      removed.push([...(held.removed?.[0] ?? [])]);
    } else if (step === "remove") {
      stats.backtracks++;
      filled.pop();
      removed.pop();
    } else if (step === "move" && to) {
      stats.repair_steps++;
      filled = filled.map((square) => (same(square, from) ? to : square));
    } else if (step === "restart") {
      stats.restarts++;
      [filled, expanded, waiting] = [[], [], []];
    } else if (step === "prune" && position) removed.at(-1)?.push(position);
    else if (step === "generate" && position && isPath) waiting.push(position);
    else if (held.board) {
      stats.expanded++;
      filled = [...held.board];
      if (isPath) expanded.push(...filled.slice(-1));
      waiting = without(waiting, ...filled.slice(-1));
    }
  }
  return { start, steps, filled, stats, frontier, removed, expanded, waiting };
}
