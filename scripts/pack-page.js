// Packs the studio's page and its WebAssembly into one file. scripts/build-page calls it.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { notices } from "./notices.js";

const MAX_BYTES = 4_000_000;
const STUDIO = "crates/rankfile-cli/studio";
const [wasm = "", output = ""] = process.argv.slice(2);

/** @param {string} entry A script or a style sheet, which comes back with all that it imports. */
function bundled(entry) {
  const options = { entryPoints: [`${STUDIO}/${entry}`], bundle: true, minify: true };
  return buildSync({ ...options, write: false }).outputFiles[0]?.text ?? "";
}

/** @param {string} text What the policy knows an inline script or style by. */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @param {string} id @param {string} text */
const data = (id, text) => `<script type="text/plain" id="${id}">${text}</script>`;

const page = readFileSync(`${STUDIO}/index.html`, "utf8");
const sheets = /<link rel="stylesheet" href="(.*?)" \/>\s*/g;
const style = Array.from(page.matchAll(sheets), ([, path = ""]) => bundled(path)).join("");
const script = bundled("main.js");
const policy = `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval' blob:; \
style-src ${hash(style)}; img-src data: blob:; base-uri 'none'; form-action 'none'`;
const head = `<meta http-equiv="Content-Security-Policy" content="${policy}" />
<style>${style}</style>`;
const licences = notices("rankfile-studio", "wasm32-unknown-unknown")
  .replaceAll("&", "&amp;")
  .replaceAll("<", "&lt;");
const tail = [
  `<footer><details><summary>Licences</summary><pre>${licences}</pre></details></footer>`,
  data("worker", bundled("backend/thread.js")),
  data("engine", gzipSync(readFileSync(wasm), { level: 9 }).toString("base64")),
  `<script type="module">${script}</script>`,
];
const icon = `data:image/svg+xml;base64,${readFileSync(`${STUDIO}/icon.svg`, "base64")}`;
const whole = page
  .replaceAll(sheets, "")
  .replaceAll("icon.svg", icon)
  .replace(/<script .*<\/script>/, () => head)
  .replace("</body>", () => `${tail.join("\n")}\n</body>`);

const bytes = Buffer.byteLength(whole);
if (bytes > MAX_BYTES) throw new Error(`The page has ${bytes} bytes, and may have ${MAX_BYTES}.`);
mkdirSync(dirname(output), { recursive: true });
writeFileSync(`${output}.part`, whole);
renameSync(`${output}.part`, output);
console.log(`Wrote ${output}: ${(bytes / 1e6).toFixed(2)} MB.`);
