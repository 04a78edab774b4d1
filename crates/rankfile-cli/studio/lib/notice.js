// The one place where errors show.

/** @param {string} text Empty to take the notice away. */
export function notify(text) {
  document.getElementById("notice")?.replaceChildren(text);
}

/**
 * Runs an action, and tells the user if it fails. Work that was called off has not failed.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error.name !== "AbortError") notify(error.message);
  }
}
