// Unpacks the program, gives it its Host, and starts it.
/** @import {Exports, Host} from "./program.js" */
import { followHistory, recordPlace } from "./history.js";
import { isApple, keepsChord, listenToKeys } from "./keys.js";
import { element, isField, Mirror, words } from "./mirror.js";
import { listenToPointers } from "./pointers.js";
import { Program } from "./program.js";
import { noStorage, storage } from "./storage.js";
import { Transfer } from "./transfer.js";

const KEYBOARD_GAP = 8;

const surface = element("main");
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const isEmbedding = () => /(^#|&(amp;)?)embed=/.test(location.hash);
const embedded = isEmbedding();
/** What the program has written to standard error. */
let complaint = "";
/** Takes the place of a canvas whose WebGL context was lost. @type {HTMLCanvasElement | undefined} */
let spare;

/** @param {unknown} cause */
function fail(cause) {
  canvas.hidden = element("mirror").hidden = true;
  surface.className = "";
  Object.assign(element("message"), {
    hidden: false,
    textContent: `${words.failed} (${complaint || cause})`,
  });
}

async function unpack() {
  const digits = atob(element("program").textContent ?? "");
  const packed = new Uint8Array(digits.length);
  for (let i = 0; i < digits.length; i++) packed[i] = digits.charCodeAt(i);
  element("program").remove();
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {Program} program
 * @param {Transfer} transfer
 * @returns {Host}
 */
function hostOf(program, transfer) {
  const mirror = new Mirror(program);
  /** @type {Map<string, MediaQueryList>} */
  const queries = new Map();
  return {
    isApple,
    keepsChord,
    prefers(query) {
      const media = queries.get(query) ?? matchMedia(query);
      media.onchange ??= () => resize(program);
      return queries.set(query, media) && media.matches;
    },
    address: () => location.href.split("#")[0],
    fillScreen(full) {
      // Where it is refused, as on an iPhone, the slides fill the page.
      if (full) document.documentElement.requestFullscreen?.().catch(() => undefined);
      else if (document.fullscreenElement) document.exitFullscreen();
    },
    paint(pixels, width) {
      const image = new ImageData(pixels, width);
      if (spare) Object.assign(spare, { width, height: image.height });
      (spare ?? canvas).getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
    },
    lostGraphics: () => spare !== undefined,
    reflect(tree) {
      mirror.show(tree);
      if (tree.edit) clearKeyboard();
    },
    recordPlace,
    storage: embedded ? noStorage : storage,
    copy: (text) => transfer.copy(text),
    paste: () => transfer.paste(),
    download: (file, name) => transfer.download(file, name),
    pick: (accepted) => transfer.pick(accepted),
  };
}

/** @param {Program} program */
function resize(program) {
  program.exports._page_resize(surface.clientWidth, surface.clientHeight);
  program.turn();
}

/** @param {Program} program */
function followDensity(program) {
  const changed = () => {
    resize(program);
    followDensity(program);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

/**
 * Slides the screen up as far as it takes for the field being typed into to clear the on-screen keyboard,
 * but not so far that its caret would leave at the top.
 */
function clearKeyboard() {
  const field = document.activeElement;
  const bottom = isField(field) ? field.offsetTop + field.offsetHeight + KEYBOARD_GAP : 0;
  const caret = isField(field) ? Number(field.dataset.caretTop ?? Infinity) : 0;
  const visible = visualViewport?.scale === 1 ? visualViewport.offsetTop + visualViewport.height : Infinity;
  const slide = Math.min(Math.min(bottom, surface.clientHeight) - visible, caret - KEYBOARD_GAP);
  surface.style.top = `${-Math.max(0, slide)}px`;
}

/** @param {Program} program */
function listenToPage(program) {
  const keep = () => {
    program.message("keep");
    program.turn();
  };
  new ResizeObserver(() => resize(program)).observe(surface);
  new IntersectionObserver((seen) => program.show(seen[seen.length - 1].isIntersecting)).observe(surface);
  followDensity(program);
  for (const type of ["focus", "blur"])
    addEventListener(type, () => {
      program.exports._page_focus(type === "focus");
      program.soon();
    });
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || program.message("windowed"));
  addEventListener("hashchange", () => isEmbedding() !== embedded && location.reload());
  // A browser allows only so many contexts, and SDL cannot make its shaders again. So cairo draws from here on.
  canvas.addEventListener("webglcontextlost", () => {
    spare = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
    spare.id = "spare";
    spare.style.cssText = "";
    canvas.after(spare);
    canvas.style.visibility = "hidden";
    resize(program);
  });
  visualViewport?.addEventListener("resize", clearKeyboard);
  for (const type of ["focusin", "focusout"]) surface.addEventListener(type, clearKeyboard);
}

async function start() {
  let ended = false;
  /** @type {Exports & {host: Host}} */
  const exports = await createLeadshot({
    canvas,
    wasmBinary: await unpack(),
    printErr: (/** @type {string} */ line) => (complaint = line),
    quit: () => (ended = true),
  });
  const program = new Program(exports, () => (surface.style.cursor = canvas.style.cursor), fail);
  const transfer = new Transfer(program);
  exports.host = hostOf(program, transfer);
  exports.callMain([]);
  if (ended) throw new Error("It ended as it started.");

  surface.className = embedded ? "running embedded" : "running";
  element("message").hidden = true;
  followHistory(program);
  if (!embedded) transfer.listen();
  listenToKeys(program, embedded);
  listenToPointers(program, surface, embedded);
  listenToPage(program);
  resize(program);
  program.start();
}

start().catch(fail);
