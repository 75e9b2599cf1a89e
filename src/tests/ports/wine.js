// The Windows program under wine, in a prefix that lasts from run to run.
import { execFileSync, spawn } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch } from "./harness.js";

export const EXE = join(ROOT, "build-windows/leadshot.exe");
export const PREFIX = join(ROOT, "build-windows/wine");
// The Windows program's SDL has no X11 driver to be asked for.
const env = { ...process.env, SDL_VIDEODRIVER: undefined, LC_ALL: "C.UTF-8", SDL_PREFERRED_LOCALES: "en", WINEPREFIX: PREFIX, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" };

if (!existsSync(PREFIX)) execFileSync("wine", ["wineboot", "--init"], { env, stdio: "ignore" });

/**
 * Runs a program of Windows in the scratch folder, and gives what it printed. That goes through a file,
 * since wine's own services would hold a pipe open for seconds.
 * @param {string[]} words
 */
export function wine(...words) {
  const path = join(scratch, "printed");
  const printed = openSync(path, "w");
  try {
    execFileSync("wine", words, { env, cwd: scratch, stdio: ["ignore", printed, printed] });
    return readFileSync(path, "utf8");
  } catch (failure) {
    throw Object.assign(new Error(readFileSync(path, "utf8")), { status: Object(failure).status });
  } finally {
    closeSync(printed);
  }
}

/** @param {string[]} words */
export function windows(...words) {
  return wine(EXE, ...words);
}

/** Starts the window, and does not wait for it. @param {string[]} words */
export function startWindow(...words) {
  return spawn("wine", [EXE, ...words], { env, cwd: scratch, stdio: "ignore" });
}
