// An unseen element over each control, for screen readers, Tab and the on-screen keyboard. The program
// says what there is and which has the focus; what is done to an element goes back as a message.
/** @import {Program} from "./program.js" */

/**
 * @typedef {object} Control
 * @property {string} name
 * @property {keyof typeof KINDS} role
 * @property {string} label
 * @property {string} value
 * @property {boolean} on
 * @property {boolean} disabled
 * @property {[number, number, number, number]} box left, top, width and height
 *
 * @typedef {object} Edit the field that is being typed into
 * @property {string} text
 * @property {number} caret in UTF-8 bytes
 * @property {number} anchor
 * @property {number} top of the caret, on the screen
 * @property {boolean} takesTab
 *
 * @typedef {object} AccessibilityTree
 * @property {Control[]} controls those in reach, in the order of Tab
 * @property {string} focus a control's name, or empty
 * @property {Edit} [edit]
 * @property {string} sentence what explains the present moment
 * @property {string} notice
 * @property {string} text all that is written on the screen
 * @property {boolean} unkept there is work that has no copy
 * @property {Record<string, string>} words the page's own, by id, and the code of their `language`
 *
 * @typedef {object} Kind
 * @property {"button" | "input" | "textarea"} tag
 * @property {Record<string, string>} [attributes]
 * @property {string} [state] the attribute that says whether it is on
 * @property {[string, string]} [group] the role of what neighbours of this kind are in, and its label among the words
 * @property {string} [called] what the words call it
 */

const AS_TYPED = { autocapitalize: "off", autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/** @satisfies {Record<string, Kind>} */
const KINDS = {
  button: { tag: "button" },
  row: { tag: "button", state: "aria-current" },
  fold: { tag: "button", state: "aria-expanded" },
  checkbox: { tag: "button", attributes: { role: "checkbox" }, state: "aria-checked" },
  tab: { tag: "button", attributes: { role: "tab" }, state: "aria-selected", group: ["tablist", "tabs"] },
  menu: { tag: "button", attributes: { "aria-haspopup": "menu" }, state: "aria-expanded" },
  item: { tag: "button", attributes: { role: "menuitem" }, state: "aria-current", group: ["menu", "choices"] },
  slider: { tag: "input", attributes: { type: "range", step: "any" } },
  handle: { tag: "input", attributes: { type: "range", step: "any" }, called: "handle" },
  // One that can hold line breaks, which an input would drop.
  field: { tag: "textarea", attributes: AS_TYPED },
  // Unwrapped, so that a screen reader reads whole lines.
  code: { tag: "textarea", attributes: { ...AS_TYPED, wrap: "off" }, called: "editor" },
};

/** From the program's catalogue, once it runs. @type {Record<string, string>} */
export let words = { failed: "leadshot cannot start. It needs a browser from 2023 or later; if this is one, reload the page." };

/** A sentence that changes sooner than this is not read out. */
const SETTLE_MILLISECONDS = 500;
/** A click this soon after a pointer's press belongs to it. */
const CLICK_MILLISECONDS = 500;

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLTextAreaElement}
 */
export function isField(target) {
  return target instanceof HTMLTextAreaElement;
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLTextAreaElement}
 */
export function isCode(target) {
  return isField(target) && target.wrap === "off";
}

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/**
 * @param {Element} target
 * @param {string} name
 * @param {string} value
 */
function set(target, name, value) {
  if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/**
 * @param {Element} target
 * @param {string} text
 */
function write(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Moves as little as it can, since an element that is moved loses the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * @param {HTMLElement} target
 * @param {Control} control
 */
function describe(target, { role, label, value, on, disabled, box }) {
  /** @type {Kind} */
  const { state, called } = KINDS[role];
  const [left, top, width, height] = box.map((length) => `${Math.max(length, 1)}px`);
  Object.assign(target.style, { left, top, width, height });
  set(target, "aria-disabled", String(disabled));
  if (called) set(target, "aria-roledescription", words[called]);
  if (state) set(target, state, String(on));
  else if (role === "button" && on) set(target, "aria-pressed", "true");
  else target.removeAttribute("aria-pressed");
  if (target instanceof HTMLButtonElement) return write(target, value ? `${label}: ${value}` : label);
  set(target, "aria-label", label);
  if (target instanceof HTMLInputElement) {
    // There is room on either side, and only the direction of a change is passed on.
    const number = parseFloat(value.replace("−", "-")) || 0;
    Object.assign(target, { min: number - 1, max: number + 1, defaultValue: number, value: number });
    set(target, "aria-valuetext", value || words.nudge);
  } else if (isField(target) && target !== document.activeElement) {
    target.value = value;
  }
}

/** @param {HTMLTextAreaElement} field */
function stateOf({ selectionStart, selectionEnd, value }) {
  return `${selectionStart} ${selectionEnd} ${value}`;
}

export class Mirror {
  #root = element("mirror");
  /** @type {Map<string, {target: HTMLElement, shown: string}>} */
  #known = new Map();
  /** @type {AccessibilityTree | undefined} */
  #last;
  #settling = 0;
  #writing = 0;
  #following = false;
  #composing = false;
  /** The field's text and selection when the program last knew them; empty once they are to be set again. */
  #agreed = "";
  #pointedAt = -Infinity;

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
    const surface = element("main");
    surface.addEventListener("pointerdown", () => (this.#pointedAt = Infinity), true);
    // Only after the program's turn: on a slow device the click comes long after the lift, on whatever is there by then.
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (this.#pointedAt = performance.now()));
    surface.addEventListener("click", ({ target, timeStamp }) => {
      if (!this.#pointed(timeStamp)) this.#ask("press", target);
      else this.#resetEdit();
    });
    // The browser has moved the unseen caret by its own layout, and is about to offer Paste. After a tap it
    // also offers that for Select all, which must stand.
    surface.addEventListener("contextmenu", () => this.#pointed() && this.#resetEdit());
    this.#root.addEventListener("focusin", ({ target }) => {
      if (!this.#following && !this.#pointed()) this.#ask("focus", target);
    });
    this.#root.addEventListener("input", ({ target }) => {
      if (isField(target)) this.#sendEdit(target);
      else if (target instanceof HTMLInputElement && !this.#pointed()) this.#nudge(target);
    });
    this.#root.addEventListener("compositionstart", () => (this.#composing = true));
    for (const type of ["compositionend", "focusout"])
      this.#root.addEventListener(type, () => {
        this.#composing = false;
        // What was composed last may be yet to come as input.
        setTimeout(() => this.#last && this.#followEdit(this.#last));
      });
    // Keys move the caret, and so does a finger on the on-screen keyboard. A key can come before the news of the last.
    for (const type of ["selectionchange", "keydown"])
      document.addEventListener(type, () => {
        const field = document.activeElement;
        if (!isField(field) || !this.#movedIn(field)) return;
        if (this.#pointed()) this.#resetEdit();
        else this.#sendEdit(field);
      });
    addEventListener("keydown", () => (this.#pointedAt = -Infinity));
  }

  #pointed(time = performance.now()) {
    return time - this.#pointedAt < CLICK_MILLISECONDS;
  }

  /**
   * @param {"focus" | "press"} message
   * @param {EventTarget | null} target
   */
  #ask(message, target) {
    if (!(target instanceof HTMLElement) || !target.dataset.name) return;
    this.program.message(message, target.dataset.name);
    this.program.turn();
  }

  /** @param {HTMLInputElement} slider */
  #nudge(slider) {
    const key = slider.valueAsNumber > Number(slider.defaultValue) ? "Right" : "Left";
    slider.value = slider.defaultValue;
    this.#ask("focus", slider);
    for (const down of [true, false]) this.program.key(down, { place: key, key });
  }

  /** Whether the user has changed the field, and the program has yet to hear. @param {HTMLTextAreaElement} field */
  #movedIn(field) {
    return this.#agreed !== "" && this.#agreed !== stateOf(field);
  }

  #resetEdit() {
    this.#agreed = "";
    if (this.#last) this.#followEdit(this.#last);
  }

  /** @param {HTMLTextAreaElement} field */
  #sendEdit(field) {
    if (field !== document.activeElement) return;
    this.#agreed = stateOf(field);
    const { value, selectionStart, selectionEnd, selectionDirection } = field;
    const ends = [selectionEnd, selectionStart].map((at) => new TextEncoder().encode(value.slice(0, at)).length);
    if (selectionDirection === "backward") ends.reverse();
    if (this.#last?.focus !== field.dataset.name) this.program.message("focus", field.dataset.name);
    this.program.message("type", value, ends[0], ends[1]);
    this.program.turn();
  }

  /** @param {AccessibilityTree} tree */
  #followEdit({ edit }) {
    const field = document.activeElement;
    if (!edit || !isField(field)) {
      this.#agreed = "";
      return;
    }
    Object.assign(field.dataset, { caretTop: edit.top, takesTab: edit.takesTab });
    // Setting the text or the selection would end an input method's composing.
    if (this.#composing || (!this.#pointed() && this.#movedIn(field))) return;
    const bytes = new TextEncoder().encode(edit.text);
    const [caret, anchor] = [edit.caret, edit.anchor].map((at) => new TextDecoder().decode(bytes.subarray(0, at)).length);
    const [start, end] = [Math.min(caret, anchor), Math.max(caret, anchor)];
    if (field.value !== edit.text) field.value = edit.text;
    if (field.selectionStart !== start || field.selectionEnd !== end)
      field.setSelectionRange(start, end, caret < anchor ? "backward" : "forward");
    this.#agreed = stateOf(field);
  }

  /**
   * @param {HTMLElement | undefined} target
   * @param {boolean} had whether the focus was in the page, which must not take it from another
   */
  #followFocus(target, had) {
    this.#following = true;
    // Esc is the way out of code, so Tab must go on from there and not from the top.
    if (!target && isCode(document.activeElement)) document.activeElement.blur();
    else if (had) (target ?? element("main")).focus({ preventScroll: true });
    this.#following = false;
  }

  /** @param {Control[]} controls */
  #build(controls) {
    const old = this.#known;
    /** @type {Map<Element, Element[]>} */
    const families = new Map([[this.#root, []]]);
    /** @type {HTMLElement} */
    let parent = this.#root;
    this.#known = new Map();

    /**
     * @param {string} key
     * @param {string} tag
     * @param {Record<string, string>} attributes
     */
    const obtain = (key, tag, attributes) => {
      let entry = old.get(key);
      if (!entry) {
        entry = { target: document.createElement(tag), shown: "" };
        for (const [name, value] of Object.entries(attributes)) set(entry.target, name, value);
      }
      this.#known.set(key, entry);
      families.get(parent)?.push(entry.target);
      return entry;
    };

    controls.forEach((control, i) => {
      /** @type {Kind} */
      const { tag, attributes, group } = KINDS[control.role];
      if (!group || control.role !== controls[i - 1]?.role) {
        parent = this.#root;
        if (group) {
          parent = obtain(`group ${control.name}`, "div", { role: group[0], "aria-label": words[group[1]] }).target;
          families.set(parent, []);
        }
      }
      const entry = obtain(`${control.role} ${control.name}`, tag, { ...attributes, "data-name": control.name });
      const shown = JSON.stringify(control);
      if (shown !== entry.shown) describe(entry.target, control);
      entry.shown = shown;
    });
    families.forEach((children, family) => arrange(family, children));
  }

  /** @param {AccessibilityTree} tree */
  #followLanguage(tree) {
    if (tree.words.language === words.language) return;
    words = tree.words;
    document.documentElement.lang = words.language;
    write(element("heading"), words.heading);
    set(element("canvas"), "aria-label", words.canvas);
    set(element("all-writing"), "aria-label", words.writing);
    this.#known.clear();
  }

  /** @param {AccessibilityTree} tree */
  show(tree) {
    const { controls, focus, sentence, notice } = tree;
    const before = this.#last;
    const active = document.activeElement;
    const had = document.hasFocus();
    this.#last = tree;
    this.#followLanguage(tree);
    this.#build(controls);
    const focused = controls.find(({ name }) => name === focus);
    const target = focused && this.#known.get(`${focused.role} ${focus}`)?.target;
    // A field that is no longer edited must let go, or the on-screen keyboard would stay. One that is edited
    // may have been given the focus while the page did not have it.
    const typing = isField(active) || (isField(target ?? null) && tree.edit !== undefined);
    if (focus !== before?.focus || active !== document.activeElement || (typing && active !== target))
      this.#followFocus(target, had);
    if (isField(active) && active !== document.activeElement)
      active.value = controls.find(({ name }) => name === active.dataset.name)?.value ?? "";
    if (active !== document.activeElement || focus !== before?.focus) this.#agreed = "";
    this.#followEdit(tree);
    write(element("notice"), notice);
    window.onbeforeunload = tree.unkept ? (event) => event.preventDefault() : null;
    if (sentence !== before?.sentence) {
      clearTimeout(this.#settling);
      this.#settling = window.setTimeout(() => write(element("sentence"), sentence), SETTLE_MILLISECONDS);
    }
    if (this.#writing) return;
    this.#writing = window.setTimeout(() => {
      this.#writing = 0;
      write(element("writing"), this.#last?.text ?? "");
    }, SETTLE_MILLISECONDS);
  }
}
