// The compiled program as the page sees it: what goes in, what it asks for, and when it runs.

/**
 * What the program asks of the page; see imports.js.
 * @typedef {object} Host
 * @property {(query: string) => boolean} prefers
 * @property {boolean} isApple
 * @property {(chord: string) => boolean} keepsChord
 * @property {() => string} address
 * @property {(full: boolean) => void} fillScreen
 * @property {(pixels: Uint8ClampedArray<ArrayBuffer>, width: number) => void} paint
 * @property {(tree: import("./mirror.js").AccessibilityTree) => void} reflect
 * @property {() => boolean} lostGraphics
 * @property {(place: string, moved: boolean) => void} recordPlace
 * @property {typeof import("./storage.js").storage} storage
 * @property {(text: string) => boolean} copy
 * @property {(file: string, name: string) => void} download
 * @property {(accepted: string) => void} pick
 * @property {() => void} paste
 */

/**
 * Emscripten's files in memory, through which files are opened and downloaded.
 * @typedef {object} Files
 * @property {(path: string) => Uint8Array<ArrayBuffer>} readFile
 * @property {(path: string, contents: Uint8Array | string) => void} writeFile
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => void} chdir
 */

/**
 * Emscripten's module, with the functions of exports.h.
 * @typedef {object} Exports
 * @property {Files} FS
 * @property {(words: string[]) => void} callMain
 * @property {(text: string) => number} allocateUTF8
 * @property {(pointer: number) => void} _free
 * @property {() => number} _page_turn
 * @property {(width: number, height: number) => void} _page_resize
 * @property {(has: boolean) => void} _page_focus
 * @property {() => void} _page_leave
 * @property {(phase: number, x: number, y: number, clicks: number, byFinger: boolean) => void}
 *   _page_pointer
 * @property {(phase: number, finger: number, x: number, y: number) => void} _page_finger
 * @property {(notches: number) => void} _page_wheel
 * @property {(down: boolean, place: number, key: number, shift: boolean, command: boolean,
 *   repeat: boolean) => void} _page_key
 * @property {(begins: boolean) => void} _page_dropping
 * @property {(text: number, isPath: boolean) => void} _page_drop
 * @property {(kind: number, text: number, caret: number, anchor: number) => void} _page_send_message
 */

export const PHASES = { down: 0, move: 1, up: 2 };
const MESSAGES = /** @type {const} */ ([
  "focus", "press", "type", "visit", "link", "reload", "return", "keep", "complain", "windowed",
]);
const FRAME_SECONDS = 1 / 60;

export class Program {
  #frame = 0;
  #timer = 0;
  #turning = false;
  #running = false;
  #seen = true;

  /**
   * @param {Exports} exports
   * @param {() => void} turned called after each turn
   * @param {(cause: unknown) => void} failed
   */
  constructor(exports, turned, failed) {
    this.exports = exports;
    this.turned = turned;
    this.failed = failed;
  }

  /** Call once main has reached its loop. */
  start() {
    this.#running = true;
    this.turn();
  }

  /**
   * Runs a turn at once. A browser opens a picker, the clipboard or the on-screen keyboard only while
   * it is handling the press that asked for it.
   */
  turn() {
    if (!this.#running) return;
    // Moving the focus in a turn brings events of its own.
    if (this.#turning) return this.soon();
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = 0;
    this.#turning = true;
    try {
      const wait = this.exports._page_turn();
      this.turned();
      if (wait <= FRAME_SECONDS) this.soon();
      else if (wait < Infinity && this.#seen)
        this.#timer = window.setTimeout(() => this.turn(), 1000 * wait);
    } catch (cause) {
      this.#running = false;
      this.failed(cause);
    }
    this.#turning = false;
  }

  /** Runs a turn before the next picture. */
  soon() {
    if (this.#seen) this.#frame ||= requestAnimationFrame(() => this.turn());
  }

  /** @param {boolean} seen the program rests while it is not */
  show(seen) {
    this.#seen = seen;
    this.soon();
  }

  /**
   * Queues one of page_message.h.
   * @param {typeof MESSAGES[number]} kind
   */
  message(kind, text = "", caret = 0, anchor = 0) {
    this.exports._page_send_message(MESSAGES.indexOf(kind), this.exports.allocateUTF8(text), caret, anchor);
    this.soon();
  }

  /**
   * @param {string[]} texts all that is dropped together
   * @param {boolean} arePaths
   */
  drop(texts, arePaths) {
    this.exports._page_dropping(true);
    for (const text of texts) this.exports._page_drop(this.exports.allocateUTF8(text), arePaths);
    this.exports._page_dropping(false);
    this.turn();
  }

  /**
   * @param {boolean} down
   * @param {{place: string, key: string, shift?: boolean, command?: boolean, repeat?: boolean}} stroke
   */
  key(down, { place, key, shift = false, command = false, repeat = false }) {
    const names = [place, key].map((name) => this.exports.allocateUTF8(name));
    this.exports._page_key(down, names[0], names[1], shift, command, repeat);
    names.forEach((name) => this.exports._free(name));
    this.turn();
  }
}
