// Files and text in and out, by the browser's own means.
/** @import {Program} from "./program.js" */
import { isField, words } from "./mirror.js";
import { zip } from "./zip.js";

/** FILE_MAX_BYTES, checked here so that a larger file is never read. */
const MAX_BYTES = 64 << 20;
/** Long enough for the user to say where a download goes. */
const DOWNLOAD_MILLISECONDS = 10 * 60 * 1000;

export class Transfer {
  /** @type {{name: string, bytes: Uint8Array<ArrayBuffer>}[]} */
  #leaving = [];
  #chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    this.files = program.exports.FS;
    this.files.mkdirTree("/files");
    this.files.chdir("/files");
    this.#chooser.addEventListener("change", () => this.#open([...(this.#chooser.files ?? [])]));
  }

  /** Takes what is dropped on the page or pasted into it. */
  listen() {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#take(event, event.dataTransfer));
    addEventListener("paste", (event) => isField(event.target) || this.#take(event, event.clipboardData));
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #take(event, data) {
    event.preventDefault();
    const text = data?.getData("text/plain") ?? "";
    // A spreadsheet copies its cells both as text and as a picture.
    if (data?.files.length && (event.type === "drop" || !text)) this.#open([...data.files]);
    else this.program.drop([text], false);
  }

  /** @param {File[]} files */
  async #open(files) {
    /** @type {Set<string>} */
    const names = new Set();
    const refusals = [];
    for (const file of files) {
      if (file.size > MAX_BYTES) {
        refusals.push(words.tooLarge.replace("{file}", () => file.name));
        continue;
      }
      // Files from two folders may share a name.
      let name = file.name;
      for (let copy = 2; names.has(name); copy++) name = file.name.replace(/(\.[^.]*)?$/, ` (${copy})$1`);
      try {
        this.files.writeFile(name, new Uint8Array(await file.arrayBuffer()));
        names.add(name);
      } catch {
        refusals.push(words.unreadable.replace("{file}", () => file.name));
      }
    }
    if (names.size) this.program.drop([...names], true);
    if (refusals.length) this.program.message("complain", refusals.join(". "));
  }

  /** @param {string} accepted extensions, as in ".json,.png" */
  pick(accepted) {
    Object.assign(this.#chooser, { accept: accepted, value: "" }).click();
  }

  /** @param {string} file one that the program has written @param {string} name */
  download(file, name) {
    if (this.#leaving.push({ name, bytes: this.files.readFile(file) }) === 1)
      queueMicrotask(() => this.#handOver());
  }

  /** Files that were written together, such as numbered frames, leave as one archive. */
  #handOver() {
    const files = this.#leaving.splice(0);
    const [{ name, bytes }] = files;
    const blob = files.length > 1 ? zip(files) : new Blob([bytes], { type: "application/octet-stream" });
    const download = files.length > 1 ? name.replace(/[-_ ]?\d*\.\w+$/, ".zip") : name;
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  }

  /**
   * The older way works in a frame and over plain HTTP, and answers at once. Safari needs the newer.
   * @param {string} text
   */
  copy(text) {
    let copied = false;
    const supply = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      copied = true;
    };
    addEventListener("copy", supply);
    document.execCommand("copy");
    removeEventListener("copy", supply);
    if (copied || !navigator.clipboard) return copied;
    navigator.clipboard
      .writeText(text)
      .catch(() => this.program.message("complain", words.notCopied));
    return true;
  }

  async paste() {
    try {
      this.program.drop([await navigator.clipboard.readText()], false);
    } catch {
      this.program.message("complain", words.notPasted);
    }
  }
}
