// Which keys are the browser's, which a field's, and which the program's.
/** @import {Program} from "./program.js" */
import { isCode, isField } from "./mirror.js";

export const isApple = /Mac|iPhone|iPad/.test(navigator.platform);

/** @type {Record<string, string>} SDL's names, where they differ from the browser's */
const NAMES = { " ": "Space", Enter: "Return", Shift: "Left Shift", BracketLeft: "[", BracketRight: "]" };
const OURS_WITH_CTRL = /^Ctrl\+([CEIKMOSYZ]|Left|Right|Shift\+[SZ])$/;
const OURS_IN_A_FIELD = /^(Return|Escape|F1|Ctrl\+S)$/;
/** Only the program knows how code is laid out, and what it has indented. */
const OURS_IN_CODE = /^((Shift\+)?(Return|Up|Down|Home|End|PageUp|PageDown)|Ctrl\+(Y|Z|Shift\+Z))$/;
const OURS_WHEN_EMBEDDED = /^(Shift\+)?(Left|Right|Up|Down|Return|Space|Escape|Left Shift)$/;

/**
 * Tab is the browser's too: it walks the mirror, and can leave the page. Ctrl+V comes back as a paste.
 * @param {string} chord as in "Ctrl+Shift+Z"
 */
export function keepsChord(chord) {
  if (chord.startsWith("Ctrl+")) return !OURS_WITH_CTRL.test(chord) && chord !== "Ctrl+V";
  return /Alt\+|(^|\+)F([2-9]|1\d)$/.test(chord);
}

/** @param {string} name a `key` or a `code` */
function sdlName(name) {
  return NAMES[name] ?? name.replace(/^(Arrow|Key|Digit)/, "");
}

/** @param {KeyboardEvent} event */
function strokeOf(event) {
  // These modifiers only help to type a sign, such as "[" on a German keyboard.
  const typing = event.getModifierState("AltGraph") || (isApple && event.key.length === 1);
  const command = isApple ? event.metaKey : event.ctrlKey && !typing;
  const other = (isApple ? event.ctrlKey : event.metaKey) || (event.altKey && !typing);
  const [place, key] = [sdlName(event.code), sdlName(event.key)];
  // On a layout without Latin letters, a shortcut is the key in the same place.
  const name = key.length > 1 ? key : key < "\x80" ? key.toUpperCase() : place;
  const chord = `${command ? "Ctrl+" : ""}${other ? "Alt+" : ""}${event.shiftKey ? "Shift+" : ""}${name}`;
  return { place, key, command, chord, shift: event.shiftKey, repeat: event.repeat };
}

/**
 * @param {KeyboardEvent} event
 * @param {string} chord
 * @param {boolean} embedded
 */
function isOurs({ target, key, isComposing, keyCode }, chord, embedded) {
  // Safari sends the Enter that ends an input method's composing after its end, with this code.
  if (isComposing || keyCode === 229) return false;
  if (isCode(target) && OURS_IN_CODE.test(chord)) return true;
  if (isCode(target) && /^(Shift\+)?Tab$/.test(chord)) return target.dataset.takesTab === "true";
  if (key === "Tab" || chord === "Ctrl+V" || keepsChord(chord)) return false;
  if (isField(target)) return OURS_IN_A_FIELD.test(chord);
  if (embedded)
    return target instanceof HTMLElement && "name" in target.dataset && OURS_WHEN_EMBEDDED.test(chord);
  return !/^(Browser|Audio|Media|Launch|ContextMenu|Alt|Meta)/.test(key);
}

/**
 * @param {Program} program
 * @param {boolean} embedded
 */
export function listenToKeys(program, embedded) {
  addEventListener("keydown", (event) => {
    const stroke = strokeOf(event);
    if (!isOurs(event, stroke.chord, embedded)) return;
    event.preventDefault();
    program.key(true, stroke);
  });
  addEventListener("keyup", (event) => {
    const stroke = strokeOf(event);
    // Firefox would press the focused button again.
    if (event.key === " " && isOurs(event, stroke.chord, embedded)) event.preventDefault();
    program.key(false, stroke);
  });
}
