// The state of a view is its address: #v1/VIEW?KEY=VALUE&…

/** @import { Square } from "./types.js" */
/** @typedef {Record<string, string | number | boolean | Square[] | null>} Changes */

const VERSION = "v1";

/** @param {Changes[string]} value */
function spelled(value) {
  if (Array.isArray(value)) return value.join(" ");
  return String(typeof value === "boolean" ? Number(value) : value);
}

/** @param {string} view @param {Changes} values */
export function link(view, values = {}) {
  const pairs = Object.entries(values).map(([key, value]) => [key, spelled(value)]);
  const query = String(new URLSearchParams(pairs)).replaceAll("%2C", ",");
  return `#${VERSION}/${view}${query && "?"}${query}`;
}

export const freshSeed = () => Math.floor(Math.random() * 1e6);

export class Address {
  /** @type {Map<string, string>} */
  #values = new Map();
  #view;
  #defaults;
  #onChange;

  /** @param {string} view @param {Record<string, string>} defaults @param {() => void} onChange */
  constructor(view, defaults, onChange) {
    this.#view = view;
    this.#defaults = defaults;
    this.#onChange = onChange;
  }

  /** The view that the browser's address names: none if it is bare, "" if it is of another version. */
  static viewName() {
    const [path = ""] = location.hash.slice(1).split("?");
    const [version, view = ""] = path.split("/");
    if (!path) return undefined;
    return version === VERSION ? view : "";
  }

  /** @param {Record<string, string>} arrival The values for an address that has none. */
  read(arrival = {}) {
    const query = location.hash.replace(/^[^?]*/, "");
    this.#values = new Map(new URLSearchParams(query));
    if (this.#values.size === 0) this.note(arrival);
  }

  /** @param {string} key */
  text(key) {
    return this.#values.get(key) ?? this.#defaults[key] ?? "";
  }

  /** @param {string} key */
  flag(key) {
    return this.text(key) === "1";
  }

  /** @param {string} key */
  list(key) {
    return this.text(key).split(",").filter(Boolean);
  }

  /** @param {string} key A whole number, which is brought into range. */
  number(key, least = 0, most = Number.MAX_SAFE_INTEGER) {
    return Math.min(Math.max(Math.trunc(Number(this.text(key))) || 0, least), most);
  }

  /** @param {string} key @returns {Square[]} */
  squares(key) {
    const found = this.text(key).matchAll(/(\d+), ?(\d+)/g);
    return Array.from(found, ([, row, col]) => [Number(row), Number(col)]);
  }

  /** @param {Changes} changes Goes to a new entry of the history. `null` is a key's default. */
  go(changes) {
    if (this.#isLeft) return;
    const target = this.#apply(changes);
    if (target !== location.hash) history.pushState(null, "", target);
    this.#onChange();
  }

  /** @param {Changes} changes Records what is on show already, in the current entry. */
  note(changes) {
    if (!this.#isLeft) history.replaceState(null, "", this.#apply(changes));
  }

  /** Work that ends after the user has gone to another view must not fetch them back. */
  get #isLeft() {
    return (Address.viewName() ?? this.#view) !== this.#view;
  }

  /** A key that was set stays even at its default, since a bare address would mean an arrival. */
  #apply(/** @type {Changes} */ changes) {
    for (const [key, value] of Object.entries(changes)) {
      if (value === null) this.#values.delete(key);
      else this.#values.set(key, spelled(value));
    }
    return this.href;
  }

  get href() {
    return link(this.#view, Object.fromEntries(this.#values));
  }
}
