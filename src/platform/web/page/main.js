// Unpacks the program, gives it its Host, and starts it.
/** @import {Exports, Host} from "./program.js" */
import { isApple, keepsChord, listenToKeys } from "./keys.js";
import { element, Mirror } from "./mirror.js";
import { listenToPointers } from "./pointers.js";
import { Program } from "./program.js";
import { Store } from "./storage.js";
import { Transfer } from "./transfer.js";

const surface = element("main");
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const isEmbedding = () => /(^#|&(amp;)?)embed=/.test(location.hash);
const embedded = isEmbedding();
/** What the program has written to standard error. */
let complaint = "";

/** @param {unknown} cause */
function fail(cause) {
  canvas.hidden = element("mirror").hidden = true;
  surface.className = "";
  Object.assign(element("message"), {
    hidden: false,
    textContent: `leadshot cannot go on. It needs a browser from 2023 or later; if this is one, reload the page. (${complaint || cause})`,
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
 * @param {Store} store
 * @param {Transfer} transfer
 * @returns {Host}
 */
function hostOf(program, store, transfer) {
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
      canvas.getContext("2d", { alpha: false })?.putImageData(new ImageData(pixels, width), 0, 0);
    },
    reflect: (tree) => mirror.show(tree),
    openStorage: (folder) => store.open(folder),
    store: (path) => store.store(path),
    claim: (path, held) => store.claim(path, held),
    isClaimed: (path) => store.isClaimed(path),
    copy: (text) => transfer.copy(text),
    paste: () => transfer.paste(),
    download: (path) => transfer.download(path),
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
  addEventListener("hashchange", () => {
    if (isEmbedding() !== embedded) location.reload();
    else if (location.hash) program.message("link", location.hash);
  });
  // SDL cannot make its shaders again, and a reload goes on with the same work.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

function wasReloaded() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type === "reload";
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
  const store = new Store(exports.FS, !embedded);
  const transfer = new Transfer(program);
  exports.host = hostOf(program, store, transfer);
  await store.learnClaims();
  exports.callMain([]);
  if (ended) throw new Error("It ended as it started.");

  surface.className = embedded ? "running embedded" : "running";
  element("message").hidden = true;
  if (location.hash) program.message("link", location.hash);
  if (wasReloaded()) program.message("resume");
  if (!embedded) transfer.listen();
  listenToKeys(program, embedded);
  listenToPointers(program, surface, embedded);
  listenToPage(program);
  resize(program);
  program.start();
}

start().catch(fail);
