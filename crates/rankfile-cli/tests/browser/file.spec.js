// The one file: the same answers as the server's, from any host, and in Firefox too.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { gunzipSync } from "node:zlib";
import { launch } from "puppeteer-core";
import { browser } from "../../../../playwright.config.js";
import { expect, FILE, test } from "./studio.js";

const GRID = [{ text: "ABBCCC ABBCCC AABDDC AEBFDD AEBFDD AABBBB" }];
const [knight, count] = [{ game: "knight", action: "tour" }, { action: "count" }];
/** WebAssembly has 32-bit addresses and a kernel of its own, so each engine is tried. */
const REQUESTS = [
  ...[9, 13, 14, 15, 16].map((size) => ({ ...count, size })),
  { ...count, size: 15, blocked: ["0,0 7,7 3,9"] },
  { ...count, size: 14, unique: true },
  { ...count, size: 12, placed: [[0, 0]] },
  { ...count, size: 11, variants: ["torus"] },
  { ...count, game: "rooks", size: 20, blocked: ["0,0 1,1 2,5 5,2"] },
  { ...count, game: "knight", size: "6x7", closed: true },
  { size: 1000, placed: [[3, 7]], seed: 1 },
  { size: 7, action: "list" },
  { action: "compare", sizes: "8", methods: ["anneal,genetic,min-conflicts"], runs: 3, seed: 5 },
  { size: 6, methods: ["heuristic"], explain: true },
  { ...knight, size: "61x40", closed: true, seed: 1 },
  { ...knight, size: 12, holes: ["3,3 3,4"], seed: 2 },
  { ...knight, methods: ["warnsdorff"], ties: "random", runs: 3, seed: 3 },
  { game: "regions", action: "puzzle", size: 9, difficulty: "hard", seed: 4 },
  { game: "regions", inputs: GRID, explain: true },
  { action: "check", inputs: [{ text: "Enter N: 4\n1 3 0 2\n\nQ...\n.Q..\n..Q.\n...Q" }] },
  { size: 1001 },
];

/** @param {string} lines What may differ between two runs is left out. */
function settled(lines) {
  const varies = ["seconds", "sentence", "threads", "kernel"];
  /** @param {string} key @param {unknown} value */
  const kept = (key, value) => (varies.some((it) => key.startsWith(it)) ? undefined : value);
  const reports = lines.trim().split("\n");
  return reports.map((line) => JSON.parse(line, kept)).filter((it) => it.report !== "progress");
}

test("the file's library gives the server's answers", async ({ request }) => {
  const [, packed = ""] = (await readFile(new URL(FILE), "utf8")).match(/id="engine">(.*?)</) ?? [];
  let answer = "";
  /** @param {number} start @param {number} length */
  const span = (start, length) => Buffer.from(memory.buffer, start, length);
  /** @type {typeof span} */
  const send = (start, length) => {
    answer += span(start, length);
    return span(0, 0);
  };
  const rankfile = { send, now: () => performance.now(), random: Math.random };
  const bytes = gunzipSync(Buffer.from(packed, "base64"));
  const { instance } = await WebAssembly.instantiate(bytes, { rankfile });
  const engine = /** @type {import("../../studio/backend/thread.js").Engine} */ (instance.exports);
  const { memory } = engine;
  for (const data of REQUESTS) {
    const call = Buffer.from(`api/run\n${JSON.stringify(data)}`);
    call.copy(span(engine.reserve(call.length), call.length));
    answer = "";
    const [status, served] = [engine.answer(), await request.post("/api/run", { data })];
    expect([status, settled(answer)], JSON.stringify(data)).toEqual([
      served.status(),
      settled(await served.text()),
    ]);
  }
});

test("a hosted copy opens a link, in a frame that has no storage or history", async ({ page }) => {
  const file = await readFile(new URL(FILE));
  const frame = `<iframe sandbox="allow-scripts" width="1200" height="780"
    src="/course/rankfile.html#v1/queens?size=6&placed=0,1+1,3"></iframe>`;
  const host = createServer(({ url }, response) =>
    response.setHeader("content-type", "text/html").end(url === "/" ? frame : file),
  );
  await new Promise((resolve) => host.listen(0, "127.0.0.1", () => resolve(undefined)));
  try {
    const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());
    await page.goto(`http://127.0.0.1:${port}/`);
    const studio = page.frameLocator("iframe");
    await expect(studio.getByRole("status")).toContainText("2 of 6 queens");
    await studio.getByRole("gridcell", { name: "row 2, column 5" }).click();
    await expect(studio.getByRole("status")).toContainText("3 of 6 queens");
  } finally {
    host.close();
  }
});

test("a count leaves the page alive, and Cancel ends its worker", async ({ studio, page }) => {
  await studio.visit("#v1/count?size=22&run=1");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value");
  await studio.turnTo("Queens");
  await expect(studio.status).toContainText("2 of 8 queens");
  await studio.turnTo("Count");
  expect(page.workers()).toHaveLength(2);
  await studio.press("Cancel");
  await expect.poll(() => page.workers()).toHaveLength(1);
});

test("the file shows the licences of what it carries", async ({ studio, page }) => {
  await studio.visit("#v1/queens");
  await page.getByText("Licences", { exact: true }).click();
  for (const holder of ["encoding_rs", "WHATWG", "Bitstream"]) {
    await expect(page.locator("footer pre")).toContainText(holder);
  }
});

test("each view works in Firefox", async () => {
  const executablePath = browser("FIREFOX", "firefox-esr", "firefox");
  const firefox = await launch({ browser: "firefox", executablePath });
  try {
    const page = await firefox.newPage();
    /** @type {unknown[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(FILE);
    for (const [view, wanted] of Object.entries({
      "knight?tab=output": "56 of 64 squares",
      "knight?tab=play": "1 of 64 squares",
      queens: "2 of 8 queens",
      "watch?step=9999": "Solved after",
      regions: "0 of 8 queens",
      check: "Invalid",
      compare: "1,899",
      "count?size=14&run=1": "365,596",
    })) {
      await page.evaluate((view) => location.assign(`#v1/${view}`), view);
      await expect.poll(() => page.$eval("main", (it) => it.textContent)).toContain(wanted);
    }
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
