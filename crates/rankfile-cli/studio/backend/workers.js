// The back end of the one file. Each call has a worker to itself, and ending that stops the work.

/** @import { Ask } from "./index.js" */
/** @import { Reply } from "./thread.js" */

/** WebAssembly never gives memory back, so a worker that has grown past this is ended. */
const MOST_IDLE_BYTES = 128 << 20;
const BROKEN = "The work broke down, perhaps for lack of memory.";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/**
 * @type {Map<Worker, boolean>} Whether each is idle. The oldest idle one takes a call, so calls
 *   that come one after another reach the worker that holds their paused search.
 */
const workers = new Map();

/** @param {string} id A part of the file that scripts/pack-page.js has packed. */
const packed = (id) => document.getElementById(id)?.textContent ?? "";

async function compile() {
  const text = atob(packed("engine"));
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer()).catch(() => {
    throw new Error("This browser cannot run the studio, which needs WebAssembly with SIMD.");
  });
}

function startWorker() {
  const source = URL.createObjectURL(new Blob([packed("worker")], { type: "text/javascript" }));
  const worker = new Worker(source);
  worker.addEventListener("message", () => URL.revokeObjectURL(source), { once: true });
  return worker;
}

/** @type {Ask} */
export async function askWorker(route, body, take, signal) {
  compiled ??= compile();
  const module = await compiled;
  signal?.throwIfAborted();
  const worker = [...workers].find(([, isIdle]) => isIdle)?.[0] ?? startWorker();
  const listening = new AbortController();
  workers.set(worker, false);
  try {
    await new Promise((resolve, reject) => {
      const listen = { signal: listening.signal };
      /** @param {MessageEvent<Reply>} event */
      const hear = ({ data: { piece, refusal, memory } }) => {
        take(piece);
        if (memory === undefined) return;
        workers.set(worker, memory <= MOST_IDLE_BYTES);
        if (refusal) reject(new Error(refusal));
        else resolve(undefined);
      };
      /** @param {Event} event */
      const fail = (event) => {
        event.preventDefault();
        reject(new Error(BROKEN));
      };
      worker.addEventListener("message", hear, listen);
      worker.addEventListener("error", fail, listen);
      signal?.addEventListener("abort", () => reject(signal.reason), listen);
      worker.postMessage({ module, route, body });
    });
  } finally {
    listening.abort();
    if (!workers.get(worker)) {
      worker.terminate();
      workers.delete(worker);
    }
  }
}
