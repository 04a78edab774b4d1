// Numbers in words.

/** @import { Tone } from "./types.js" */

/** @param {number | null | undefined} value */
export function figure(value) {
  return value?.toLocaleString("en", { maximumFractionDigits: 2 }) ?? "–";
}

/** @param {string} digits A count, which may be far past what a `number` holds exactly. */
export const exact = (digits) => BigInt(digits).toLocaleString("en");

/** @param {number | string} count @param {string} noun */
export function counted(count, noun) {
  return `${exact(String(count))} ${noun}${String(count) === "1" ? "" : "s"}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  const [value, unit] = seconds < 1 ? [seconds * 1000, "ms"] : [seconds, "s"];
  return `${value.toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} outcome @returns {Tone} */
export function toneOf(outcome) {
  if (["solved", "valid", "counted"].includes(outcome)) return "yes";
  return ["impossible", "invalid", "error"].includes(outcome) ? "no" : "maybe";
}
