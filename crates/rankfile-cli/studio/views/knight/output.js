// The runs of each method, side by side.

import { AnyBoard } from "../../board/any.js";
import { freshSeed } from "../../lib/address.js";

import { box, button, el, Status } from "../../lib/dom.js";
import { boardButtons, saveOutput } from "../../lib/saving.js";
import { named } from "../../lib/squares.js";
import { Task } from "../../lib/task.js";
import { counted, figure, toneOf } from "../../lib/words.js";
import { NO_METHOD, problemOf } from "./problem.js";

/** @import { Draw, Page, Tour } from "../../lib/types.js" */

/** The squares of one method's boards that are put on the page at a time. */
const SQUARES_AT_ONCE = 1280;

/** @param {Page} page @returns {Draw} */
export function mountOutput({ root, address }) {
  const status = new Status();
  const [task, columns] = [new Task(status), box("columns")];
  const request = () => ({
    ...problemOf(address).tour,
    methods: address.list("methods"),
    runs: address.number("runs", 1),
    same_start: address.flag("same"),
    ties: address.text("ties"),
    seed: address.number("seed"),
    timeout: 10,
  });
  /** @type {(() => boolean)[]} Each shows more of a method's runs, and says if any are left. */
  let extenders = [];
  const showMore = () => {
    more.hidden = !extenders.map((extend) => extend()).includes(true);
  };
  const more = button("Show more runs", showMore, { hidden: true });
  const save = () => saveOutput(request(), "board", "knight-moves.txt");
  const actions = box(
    "buttons",
    button("Run again", () => address.go({ seed: freshSeed() })),
    button("Save the moves", save, { class: "primary" }),
  );
  root.append(box("stack", box("toolbar", status.element, actions), task.element, columns, more));

  return async (signal) => {
    const { methods, runs, size } = request();
    columns.replaceChildren();
    more.hidden = true;
    actions.hidden = methods.length === 0;
    if (actions.hidden) return status.say("no", NO_METHOD, "The methods are under Set up.");
    /** @type {Tour[]} */
    const tours = await task.run(request(), signal);
    if (tours.length === 0) return;
    const later = runs > 1 && !address.flag("same") ? ", then from random squares" : "";
    const start = `From ${named(problemOf(address).start)}${later}.`;
    const headline = `${counted(runs, "run")} of each method on ${size.replace("x", "×")}.`;
    status.say("plain", headline, start);
    extenders = methods.map((method) => {
      const own = tours.filter((tour) => tour.method === method);
      const column = el("section", {}, el("h2", {}, method), summary(own));
      columns.append(column);
      return () => {
        const count = Math.ceil(SQUARES_AT_ONCE / (own[0]?.squares ?? 1));
        column.append(...own.splice(0, count).map(card));
        return own.length > 0;
      };
    });
    showMore();
  };
}

/** @param {Tour[]} tours */
function summary(tours) {
  const { mean, deviation, solved, runs } = tours.at(-1)?.summary ?? {};
  const figures = Object.entries({
    "Mean length": figure(mean),
    Deviation: figure(deviation),
    "Full tours": `${figure(solved)} of ${figure(runs)}`,
  });
  const items = figures.map(([name, value]) => box("", el("dt", {}, name), el("dd", {}, value)));
  return el("dl", { class: "figures" }, ...items);
}

/** @param {Tour} tour */
function card(tour) {
  const { rows, cols, holes, positions, closed, method, run, sentence } = tour;
  const name = `run ${run} of ${method}`;
  const caption = el("p", { "data-tone": toneOf(tour.outcome) }, sentence);
  if (positions.length === 0) return box("run", caption);
  const board = new AnyBoard(`Move numbers, ${name}`);
  board.show({ rows, cols, blocked: holes, tour: positions, closed, caption: sentence });
  const saving = boardButtons(`knight-${method}-${run}`, () => board.diagram, name);
  return box("run", board.element, box("underline", caption, saving));
}
