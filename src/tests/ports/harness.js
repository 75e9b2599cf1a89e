// What the tests of the ports share: the three programs, and a user at the page in real Chromium.
// Controls are found through the mirror, by the names of `leadshot list controls`.
/** @import {Browser, BrowserContextOptions, Page} from "playwright-core" */
/** @import {TestContext} from "node:test" */
/** @import {AddressInfo} from "node:net" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const PAGE = pathToFileURL(join(ROOT, "build-web/leadshot.html")).href;
/** A folder that is removed after the tests of this file. */
export const scratch = mkdtempSync(join(tmpdir(), "leadshot-"));

const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
const PATIENCE = Number(process.env.PATIENCE_SECONDS ?? 60) * 1000;
/** @type {Map<string, Promise<Browser>>} by their flags */
const browsers = new Map();

after(async () => {
  for (const browser of browsers.values()) await (await browser).close();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

/** Runs the native program in the scratch folder, and gives what it printed. @param {string[]} words */
export function native(...words) {
  return execFileSync(join(ROOT, "build/leadshot"), words, { cwd: scratch, encoding: "utf8", maxBuffer: 1 << 26 });
}

/** The page's address with the link of `leadshot link WORDS`. @param {string[]} words */
export function link(...words) {
  return native("link", "--base", PAGE, ...words).trim();
}

/**
 * Tries a check until it passes, and fails as it last did.
 * @template T
 * @param {() => Promise<T>} check
 */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE; ; await new Promise((resolve) => setTimeout(resolve, 100))) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > end) throw failure;
    }
  }
}

/**
 * Serves the page, and any other path as a long article with this HTML near its top.
 * @param {TestContext} t
 * @param {() => string} html
 * @param {Record<string, string>} headers
 */
export async function serve(t, html, headers = {}) {
  const server = createServer(({ url }, response) => {
    response.writeHead(200, { "Content-Type": "text/html", ...headers });
    if (url === "/leadshot.html") return response.end(readFileSync(new URL(PAGE)));
    response.end(`<!DOCTYPE html><link rel="icon" href="data:,">${html()}<div style="height:5000px"></div>`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}/`;
}

export class User {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} name */
  control(name) {
    return this.page.locator(`[data-name="${name}"]`);
  }

  async started() {
    await this.page.locator("main.running").waitFor();
    await this.page.locator("#writing:not(:empty)").waitFor({ state: "attached" });
  }

  /** Clicks each control in turn, with the mouse. @param {string[]} names */
  async click(...names) {
    for (const name of names) await (await this.reveal(name)).click();
  }

  /** A control that is scrolled out of view is a speck, until the focus brings it back. @param {string} name */
  async reveal(name) {
    const control = this.control(name);
    await eventually(async () => {
      if ((await control.boundingBox())?.width !== 1) return;
      await control.blur();
      await control.focus();
      assert.fail(`${name} stays out of view`);
    });
    return control;
  }

  /** Runs a command of the File menu. @param {string} name */
  async choose(name) {
    await this.click("file", name);
  }

  /** @param {string} name @param {string} text */
  async fill(name, text) {
    await this.click(name);
    await this.page.keyboard.press("Control+A");
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
  }

  /** @param {string} name */
  async middle(name) {
    const box = await this.control(name).boundingBox();
    assert(box, `${name} is not on the screen`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** @param {string} name @param {number} right @param {number} down */
  async drag(name, right, down) {
    const { x, y } = await this.middle(name);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + right, y + down, { steps: 5 });
    await this.page.mouse.up();
  }

  /** Moves fingers together, each from one place to another. @param {{x: number, y: number}[][]} ways */
  async swipe(...ways) {
    const device = await this.page.context().newCDPSession(this.page);
    for (let step = 0; step <= 8; step++) {
      const touchPoints = ways.map(([from, to], id) => ({
        id,
        x: from.x + ((to.x - from.x) * step) / 8,
        y: from.y + ((to.y - from.y) * step) / 8,
      }));
      await device.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Waits until the screen has this on it; its lines count as one. @param {RegExp} words */
  async sees(words) {
    const writing = this.page.locator("#writing");
    await eventually(async () => assert.match(((await writing.textContent()) ?? "").replaceAll("\n", " "), words));
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The scene, as Ctrl+C gives it. */
  async scene() {
    await this.page.keyboard.press("Control+C");
    return JSON.parse(await this.clipboard());
  }

  /** Gives the path of the file that an act downloads. @param {() => Promise<unknown>} act */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = join(scratch, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** Opens files through the browser's picker. @param {string[]} paths */
  async open(...paths) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose("open")]);
    await chooser.setFiles(paths);
  }
}

/**
 * Opens a page in a new profile, where nothing moves by itself.
 * The test fails if the page throws, or asks the network for anything.
 * @param {TestContext} test
 * @param {string} address
 * @param {BrowserContextOptions & {flags?: string[], first?: () => void, host?: boolean}} options
 *   `first` runs in the page before its own scripts; `host` is for a page that only frames ours
 */
export async function visit(test, address = PAGE, { flags = [], first, host = false, ...options } = {}) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = browsers.get(flags.join()) ?? chromium.launch({ executablePath, args: [...QUIET, ...flags] });
  browsers.set(flags.join(), browser);
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await (await browser).newContext({ viewport: { width: 1280, height: 720 }, permissions, reducedMotion: "reduce", locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (failure) => faults.push(`${failure.error()} ${failure.error().stack}`));
  context.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (first) await context.addInitScript(first);
  const user = new User(await context.newPage());
  await user.page.goto(address);
  if (!host) await user.started();
  return user;
}
