// The program's place, in the tab's own history. An entry with no place is one that the browser has just
// made for a link.
/** @import {Program} from "./program.js" */

/** @param {string} place @param {boolean} moved */
export function recordPlace(place, moved) {
  try {
    // The link is not where the user is now. Were it left in the address, the next pupil to paste it would
    // only reload the last one's place.
    if (moved && history.state) history.pushState(place, "", location.href.split("#")[0]);
    else if (place !== history.state) history.replaceState(place, "");
  } catch {
    // Safari refuses a burst of writes. The next one that it allows catches up.
  }
}

/**
 * Goes to the present entry's place, now and after each step through the history.
 * @param {Program} program
 */
export function followHistory(program) {
  const arrive = (/** @type {boolean} */ reloaded) => {
    if (typeof history.state === "string") program.message(reloaded ? "reload" : "return", history.state);
    else if (location.hash) program.message("link", location.hash);
    else program.message("visit");
    program.turn();
  };
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  arrive(arrival?.type === "reload" || Reflect.get(document, "wasDiscarded") === true);
  addEventListener("popstate", () => arrive(false));
  addEventListener("pageshow", ({ persisted }) => persisted && arrive(false));
}
