// A search, step by step, or two of them racing on one problem.

import { byName } from "../../lib/controls.js";
import { box, button, el, heading } from "../../lib/dom.js";
import { notify } from "../../lib/notice.js";
import { SEARCHES, searchIn } from "../../lib/searches.js";
import { same, toggled, without } from "../../lib/squares.js";
import { Lane } from "./lane.js";
import { Player } from "./player.js";
import { Trace } from "./trace.js";

/** @import { Diagram, Request, Square, View } from "../../lib/types.js" */

const MAX_SIZE = 32;
/** @type {Record<string, Record<string, string | null>>} The race that each puzzle opens with. */
const OPENINGS = {
  queens: { method: null, rival: "heuristic" },
  knight: { method: "heuristic", rival: "warnsdorff" },
  path: { method: "breadth-first", rival: "a-star" },
};

/** @type {View} */
export const watch = {
  label: "Watch",
  defaults: { game: "queens", size: "8", method: "backtrack", seed: "1", width: "10", speed: "10" },
  arrival: { rival: "heuristic", step: "446" },
  work: ["game", "size", "placed", "blocked", "start", "end", "method", "rival"],
  rewind: { step: null },
  mount({ root, address, controls, status, choices }) {
    const [player, lanes] = [new Player(address, (error) => status.fail(error)), box("lanes")];
    const game = () => searchIn(address);
    // `auto` is the one method that has no steps to show.
    const methods = () => byName(choices.methods[game()].filter(({ name }) => name !== "auto"));
    const rewound = { step: null };
    const emptied = { ...rewound, placed: null, blocked: null, start: null, end: null };
    const opening = (/** @type {string} */ chosen) => ({ ...rewound, ...OPENINGS[chosen] });
    const [isKnight, isPath] = [() => game() !== "queens", () => game() === "path"];
    const hasGivens = () =>
      game() !== "knight" &&
      Boolean((!isPath() && address.text("placed")) || address.text("blocked"));
    const names = () =>
      [...new Set([address.text("method"), address.text("rival")])].filter(Boolean);
    const width = controls.input(
      "Width",
      "width",
      { type: "number", min: 1, required: true },
      rewound,
    );
    const holes = el("p", { class: "aside" }, "A click on a square makes a hole, or fills one.");
    const square = { placeholder: "0,0", title: "row,column" };
    const clear = button("Empty the board", () => address.go(emptied));
    const form = box(
      "row wrap",
      controls.game(SEARCHES, opening),
      controls.select("Method", "method", methods, rewound),
      controls.select("Race against", "rival", () => [["", "nobody"], ...methods()], rewound),
      controls.side("Size", "size", MAX_SIZE, rewound),
      controls.when(isKnight, controls.input("Start", "start", square, rewound)),
      controls.when(
        isPath,
        controls.input("Goal", "end", { ...square, placeholder: "corner" }, rewound),
      ),
      controls.when(
        () => !isPath(),
        controls.input("Seed", "seed", { type: "number", min: 0, required: true }, rewound),
      ),
      controls.when(() => names().includes("beam"), width),
      controls.when(hasGivens, clear),
      controls.when(
        () => address.history.has(-1) || address.history.has(1),
        box("buttons", ...controls.undo()),
      ),
    );
    const intro = heading("Watch a search", "Every step, and the reason for it.");
    root.append(
      box("topline", intro, form),
      player.element,
      status.element,
      lanes,
      controls.when(isPath, holes),
    );

    /** @returns {[Request, Diagram]} */
    function problem() {
      const size = address.number("size", 1, MAX_SIZE);
      const [placed, blocked] = [address.squares("placed"), address.squares("blocked")];
      const [start = [0, 0]] = address.squares("start");
      const [end = [size - 1, size - 1]] = address.squares("end");
      const shared = { game: isKnight() ? "knight" : "queens", size, seed: address.number("seed") };
      const board = { rows: size, cols: size };
      if (isPath()) {
        const holes = without(blocked, start, end);
        return [
          { ...shared, action: "path", start, end, holes },
          { ...board, blocked: holes, ringed: [end], from_zero: true },
        ];
      }
      if (isKnight()) return [{ ...shared, action: "tour", start }, board];
      return [
        {
          ...shared,
          action: "solve",
          placed,
          blocked,
          tuning: { width: address.number("width", 1) },
        },
        { ...board, given: placed, blocked },
      ];
    }

    return async (signal) => {
      const size = address.number("size", 1, MAX_SIZE);
      address.keepOnBoard({ rows: size, cols: size }, "placed", "blocked", "start", "end");
      // A link that names no method would otherwise get one for queens.
      const lacksMethod = isPath() && address.text("method") === address.usual("method");
      if (lacksMethod) address.note({ method: OPENINGS.path?.method ?? null });
      controls.sync();
      const [request, base] = problem();
      /** @param {Square} at */
      function dig(at) {
        const isEnd = [request.start, request.end].some((end) => end && same(at, end));
        if (isEnd) notify("The start and the goal cannot be holes.");
        else address.go({ ...rewound, blocked: toggled(base.blocked ?? [], at) });
      }
      const handlers = {
        seek: (/** @type {number} */ step) => player.goTo(step),
        pick: isPath() ? dig : undefined,
      };
      const open = async (/** @type {string} */ name) => {
        const trace = await Trace.open({ ...request, methods: [name] }, signal);
        const method = choices.methods[game()].find((it) => it.name === trace.ending.method);
        return new Lane(method ?? { name, summary: "", code: [] }, trace, base, handlers);
      };
      status.wait(() => {
        lanes.replaceChildren();
        player.unload();
      });
      const opened = await Promise.all(names().map(open));
      await player.load(opened, signal);
      lanes.replaceChildren(...opened.map(({ element }) => element));
      status.clear();
    };
  },
};
