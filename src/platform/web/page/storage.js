// The data folder, kept in localStorage and in step between tabs, and the claims on its files.
/** @import {Files} from "./program.js" */

const PREFIX = "leadshot:";

export class Store {
  /** @type {Map<string, () => void>} our claims, each with its release */
  #ours = new Map();
  /** @type {Set<string>} */
  #theirs = new Set();
  #folder = "";

  /**
   * @param {Files} files
   * @param {boolean} lasting false for a figure in another page, which keeps nothing
   */
  constructor(files, lasting) {
    this.files = files;
    this.lasting = lasting;
  }

  /** @param {string} folder */
  open(folder) {
    if (!this.lasting || this.#folder) return true;
    try {
      for (const key of Object.keys(localStorage)) this.#load(folder, key, localStorage.getItem(key));
    } catch {
      return false;
    }
    this.#folder = folder;
    addEventListener("storage", ({ key, newValue }) => {
      this.#load(folder, key ?? "", newValue);
      this.learnClaims();
    });
    addEventListener("focus", () => this.learnClaims());
    return true;
  }

  /**
   * An item is the time of its last change, a space, and the file.
   * @param {string} folder
   * @param {string} key
   * @param {string | null} item
   */
  #load(folder, key, item) {
    if (!key.startsWith(PREFIX)) return;
    const path = folder + key.slice(PREFIX.length);
    if (item === null) {
      if (this.files.analyzePath(path).exists) this.files.unlink(path);
      return;
    }
    const time = parseInt(item) || 0;
    this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.files.writeFile(path, item.slice(item.indexOf(" ") + 1));
    this.files.utime(path, time, time);
  }

  /** @param {string} path a file that has been written or removed */
  store(path) {
    if (!this.lasting) return true;
    const key = PREFIX + path.slice(this.#folder.length);
    try {
      if (this.files.analyzePath(path).exists)
        localStorage.setItem(key, `${Date.now()} ${new TextDecoder().decode(this.files.readFile(path))}`);
      else localStorage.removeItem(key);
      return true;
    } catch {
      return false;
    }
  }

  /** Locks end with their tab, however it ends. A page from plain HTTP has none, and claims nothing. */
  async learnClaims() {
    const locks = await navigator.locks?.query().catch(() => undefined);
    const paths = (locks?.held ?? []).map(({ name }) => name?.slice(PREFIX.length) ?? "");
    this.#theirs = new Set(paths.filter((path) => !this.#ours.has(path)));
  }

  /**
   * @param {string} path
   * @param {boolean} held
   */
  claim(path, held) {
    this.#ours.get(path)?.();
    this.#ours.delete(path);
    if (!held) return;
    const released = new Promise((resolve) => this.#ours.set(path, () => resolve(undefined)));
    if (this.lasting) navigator.locks?.request(PREFIX + path, () => released).catch(() => undefined);
  }

  /** @param {string} path */
  isClaimed(path) {
    return this.#ours.has(path) || this.#theirs.has(path);
  }
}
