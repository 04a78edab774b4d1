// The shell: it shows the view that the address names, and redraws it whenever the address changes.

import { Address, link } from "./lib/address.js";
import { fetchChoices, fetchPieces } from "./lib/api.js";
import { Controls } from "./lib/controls.js";
import { el, find } from "./lib/dom.js";
import { attempt, notify } from "./lib/notice.js";
import { setUpTheme } from "./lib/theme.js";
import { check } from "./views/check.js";
import { compare } from "./views/compare/index.js";
import { count } from "./views/count.js";
import { knight } from "./views/knight/index.js";
import { queens } from "./views/queens.js";
import { regions } from "./views/regions/index.js";
import { watch } from "./views/watch/index.js";

/** @import { Choices, View } from "./lib/types.js" */

/** @type {Map<string, View>} */
const VIEWS = new Map(Object.entries({ knight, queens, watch, regions, check, compare, count }));

/** @param {Choices} choices */
function start(choices) {
  const [main, nav] = [find("main"), find("nav")];
  for (const [name, view] of VIEWS) {
    nav.append(el("a", { href: link(name), "data-view": name }, view.label));
  }
  /** @type {ReturnType<typeof mount> | undefined} */
  let shown;
  let drawing = new AbortController();

  /** @param {string} name @param {View} view */
  function mount(name, view) {
    const address = new Address(name, view.defaults, show);
    const controls = new Controls(address);
    const root = el("div", { class: `view ${name}` });
    main.replaceChildren(root);
    document.title = `${view.label} · rankfile studio`;
    for (const tab of nav.querySelectorAll("a")) {
      tab.ariaCurrent = tab.dataset.view === name ? "page" : null;
    }
    return { name, address, controls, draw: view.mount({ root, address, controls, choices }) };
  }

  async function show() {
    drawing.abort();
    drawing = new AbortController();
    const { signal } = drawing;
    // A view's link leads back to where the user left it.
    if (shown) find(`[data-view=${shown.name}]`).setAttribute("href", shown.address.href);
    const wanted = Address.viewName() ?? "knight";
    const view = VIEWS.get(wanted);
    if (!view) {
      history.replaceState(null, "", link("knight"));
      await show();
      return notify("This release cannot read that link. It may be from a newer one.");
    }
    notify("");
    if (shown?.name !== wanted) shown = mount(wanted, view);
    const { address, controls, draw } = shown;
    address.read(view.arrival);
    controls.sync();
    main.dataset.busy = "true";
    await attempt(() => draw(signal));
    if (!signal.aborted) main.dataset.busy = "false";
  }

  nav.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.ariaCurrent) event.preventDefault();
  });
  addEventListener("hashchange", show);
  show();
}

attempt(() => setUpTheme(find("#theme")));
attempt(async () => {
  const [choices, pieces] = await Promise.all([fetchChoices(), fetchPieces()]);
  document.body.append(el("div", { hidden: true }, pieces));
  start(choices);
});
