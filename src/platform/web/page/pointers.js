// The mouse, pens and fingers. As in SDL, the first finger is the mouse too.
/** @import {Program} from "./program.js" */
import { isField } from "./mirror.js";
import { PHASES } from "./program.js";

const DOUBLE_CLICK = { milliseconds: 500, pixels: 8 };
/** By WheelEvent.deltaMode: pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/**
 * @param {Program} program
 * @param {HTMLElement} surface
 * @param {boolean} embedded
 */
export function listenToPointers(program, surface, embedded) {
  const { exports } = program;
  let last = { x: 0, y: 0, time: -Infinity, clicks: 0 };
  let held = false;
  /** The surface slides to clear the keyboard, which must not turn a tap into a drag. */
  let pressTop = 0;
  /** In another page, a finger that is not on a handle is there to scroll that page. */
  let scrolling = false;

  /**
   * @param {PointerEvent} event
   * @param {number} phase
   */
  function send({ pointerType, pointerId, isPrimary, clientX, clientY: y }, phase) {
    const byFinger = pointerType === "touch";
    const clientY = y - pressTop;
    if (byFinger) exports._page_finger(phase, pointerId, clientX, clientY);
    if (isPrimary)
      exports._page_pointer(phase, Math.round(clientX), Math.round(clientY), last.clicks, byFinger);
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const again =
      time - last.time <= DOUBLE_CLICK.milliseconds &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK.pixels;
    if (event.isPrimary) last = { x, y, time, clicks: again ? last.clicks + 1 : 1 };
    held ||= event.isPrimary;
    pressTop = surface.offsetTop;
    scrolling = embedded && event.pointerType === "touch" && !(event.target instanceof HTMLInputElement);
    surface.setPointerCapture(event.pointerId);
    send(event, PHASES.down);
    program.turn();
  });
  surface.addEventListener("pointermove", (event) => {
    if (held && scrolling) return;
    if (!held) pressTop = surface.offsetTop;
    send(event, PHASES.move);
    program.soon();
  });
  surface.addEventListener("pointerup", (event) => {
    if (event.isPrimary && !held) return;
    held &&= !event.isPrimary;
    send(event, PHASES.up);
    program.turn();
    // A finger that has lifted points at nothing.
    if (event.pointerType === "touch") exports._page_leave();
  });
  // The browser has taken the finger, to scroll with: the press ends with no click.
  surface.addEventListener("pointercancel", (event) => {
    held = false;
    exports._page_finger(PHASES.up, event.pointerId, last.x, last.y);
    exports._page_focus(false);
    exports._page_leave();
    program.soon();
  });
  surface.addEventListener("pointerleave", () => {
    exports._page_leave();
    program.soon();
  });
  // The program says where the focus goes. But a tablet shows its keyboard only for a real tap on a field.
  surface.addEventListener("mousedown", (event) => {
    if (held || !isField(event.target)) event.preventDefault();
    if (!surface.contains(document.activeElement) || !document.hasFocus())
      (surface.querySelector(":focus") instanceof HTMLElement ? window : surface).focus();
  });
  // A long press explains a control.
  surface.addEventListener("contextmenu", (event) => {
    if (held && !isField(event.target)) event.preventDefault();
  });
  surface.addEventListener(
    "wheel",
    (event) => {
      // A pinch on a touchpad comes with Ctrl.
      if (embedded && !event.ctrlKey) return;
      event.preventDefault();
      exports._page_wheel(-event.deltaY / NOTCH[event.deltaMode]);
      program.soon();
    },
    { passive: false },
  );
}
