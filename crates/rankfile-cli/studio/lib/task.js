// A long request, with its progress and a way to stop it.

import { results } from "./api.js";
import { box, button, el } from "./dom.js";

/** @import { Status } from "./dom.js" */
/** @import { Report, Request } from "./types.js" */

export class Task {
  #running = new AbortController();
  #bar = el("progress", { "aria-label": "Progress" });
  #label = el("span");
  #status;
  element = box(
    "task",
    this.#bar,
    this.#label,
    button("Cancel", () => this.#running.abort()),
  );

  /** @param {Status} status */
  constructor(status) {
    this.#status = status;
    this.element.hidden = true;
  }

  /**
   * The request's reports. If it is cancelled or fails there are none, and the status says why.
   * @template {Report} R
   * @param {Request} request @param {AbortSignal} signal
   * @returns {Promise<R[]>}
   */
  async run(request, signal) {
    const [running, began] = [new AbortController(), performance.now()];
    this.#running.abort();
    this.#running = running;
    this.#bar.removeAttribute("value");
    this.#status.say("plain", "Running…");
    const starter = document.activeElement;
    let share = "";
    // Quick work ends before the first tick, and so shows no bar at all.
    const ticking = setInterval(() => {
      this.element.hidden = false;
      this.#label.textContent = `${share}${Math.floor((performance.now() - began) / 1000)} s`;
    }, 200);
    try {
      return await results(request, AbortSignal.any([signal, running.signal]), (progress) => {
        if (!progress.total) return;
        this.#bar.value = progress.done / progress.total;
        share = `${Math.floor(100 * this.#bar.value)}% · `;
      });
    } catch (error) {
      if (signal.aborted || running !== this.#running || !(error instanceof Error)) throw error;
      if (running.signal.aborted) this.#status.say("maybe", "Cancelled.", "The work has stopped.");
      else this.#status.say("no", "That cannot be done.", error.message);
      return [];
    } finally {
      clearInterval(ticking);
      // Cancel is about to go, and would take the keyboard's focus with it.
      if (this.element.matches(":focus-within") && starter instanceof HTMLElement) starter.focus();
      this.element.hidden = true;
    }
  }
}
