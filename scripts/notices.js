// The licence notices of all that is compiled into one of our packages, which must go with it.
// As a program it prints them: node scripts/notices.js PACKAGE TARGET

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {{ name: string, version: string, license: string, authors: string[],
 *   manifest_path: string }} Crate
 */

const NOTICE = /^(licen[cs]e|copying|copyright|notice)(?!.*\.rs$)/i;
const RULE = `\n\n${"=".repeat(80)}\n\n`;

/** @param {string[]} args */
const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: Infinity });

/** @param {string} name @param {string} target @returns {Crate[]} Other people's crates in it. */
function cratesIn(name, target) {
  const edges = ["--edges", "normal,no-proc-macro", "--prefix", "none"];
  const tree = `\n${cargo("tree", "--package", name, "--target", target, ...edges)}`;
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1"));
  const used = new Set(Array.from(tree.matchAll(/^\S+ v\S+/gm), String));
  return packages.filter(
    ({ name, version }) => used.has(`${name} v${version}`) && !name.startsWith("rankfile"),
  );
}

/** @param {Crate} crate Where it offers a choice, MIT is taken, since that is the shorter. */
function textsOf({ license, authors, manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => join(folder, path))
    .filter((path) => NOTICE.test(basename(path)) && statSync(path).isFile());
  const takesMit = !/AND.*Apache/.test(license) && files.some((it) => /MIT/i.test(basename(it)));
  const texts = files
    .filter((path) => !(takesMit && /APACHE/i.test(basename(path))))
    .sort()
    .map((path) => readFileSync(path, "utf8").replaceAll("\r", "").trim());
  return texts.length > 0 ? texts : [`By ${authors.join(", ")}, under ${license}.`];
}

/** @param {string} name One of our packages. @param {string} target As Rust names it. */
export function notices(name, target) {
  /** @type {Map<string, Set<string>>} The crates that have each text. */
  const holders = new Map();
  for (const crate of cratesIn(name, target)) {
    const label = `${crate.name} ${crate.version} (${crate.license})`;
    for (const text of textsOf(crate))
      holders.set(text, (holders.get(text) ?? new Set()).add(label));
  }
  const own = readFileSync(new URL("../LICENSE-MIT", import.meta.url), "utf8").trim();
  return [
    `rankfile (MIT OR Apache-2.0)\n\n${own}`,
    "Rust's standard library (MIT OR Apache-2.0)\n\nCopyright (c) The Rust Project Contributors",
    ...Array.from(holders, ([text, crates]) => `${[...crates].join("\n")}\n\n${text}`),
  ].join(RULE);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(notices(process.argv[2] ?? "", process.argv[3] ?? ""));
}
