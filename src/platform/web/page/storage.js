// The entries of platform/entries.h, in localStorage. An item is the time of its last change, a space,
// and the text.

const PREFIX = "leadshot:";

/**
 * A browser that blocks storage throws at every use of it, and a full one at a write.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export const storage = {
  /** @param {string} id @param {string} text */
  put: (id, text) => attempt(() => localStorage.setItem(PREFIX + id, `${Date.now()} ${text}`)) !== null,
  /** @param {string} id */
  get: (id) => attempt(() => localStorage.getItem(PREFIX + id)?.replace(/^\d* /, "")) ?? null,
  /** @param {string} id */
  remove: (id) => void attempt(() => localStorage.removeItem(PREFIX + id)),
  /** @param {string} folder */
  list: (folder) =>
    (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(`${PREFIX}${folder}/`))
      .map((key) => `${parseInt(localStorage.getItem(key) ?? "") || 0} ${key.slice(PREFIX.length)}`)
      .join("\n"),
};

/** For a figure in another page, which keeps nothing. @type {typeof storage} */
export const noStorage = { put: () => true, get: () => null, remove: () => undefined, list: () => "" };
