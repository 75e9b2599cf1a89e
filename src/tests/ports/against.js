// For `src/scripts/bench against FOLDER`: this version against another, which is built in that
// folder. The two are measured in turns.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, scratch, visit } from "./harness.js";

const [ROUNDS, WARM_UP_SECONDS, SECONDS] = [5, 1, 4];

/** Runs in the page before its own scripts. Nothing is drawn, which with no GPU would take every core. */
function countFrames() {
  const counter = Object.assign(window, { drawn: 0, firstDrawn: 0 });
  WebGLRenderingContext.prototype.drawArrays = () => undefined;
  WebGLRenderingContext.prototype.clear = () => {
    counter.firstDrawn ||= performance.now();
    counter.drawn++;
  };
}

/**
 * In milliseconds: the processor time of all scripts in a frame of the opening scene, and the wait for the first frame.
 * @param {import("node:test").TestContext} t
 * @param {string} folder
 */
async function measurePage(t, folder) {
  const address = pathToFileURL(join(folder, "build-web/leadshot.html")).href;
  const { page } = await visit(t, address, { first: countFrames, reducedMotion: "no-preference" });
  const device = await page.context().newCDPSession(page);
  await device.send("Performance.enable", { timeDomain: "threadTicks" });
  /** @param {number} wait */
  const readAfter = async (wait) => {
    await page.waitForTimeout(wait * 1000);
    const { metrics } = await device.send("Performance.getMetrics");
    const frames = Number(await page.evaluate("drawn"));
    return { frames, seconds: metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN };
  };
  const before = await readAfter(WARM_UP_SECONDS);
  const after = await readAfter(SECONDS);
  const start = Number(await page.evaluate("firstDrawn"));
  await page.close();
  return { frame: (1000 * (after.seconds - before.seconds)) / (after.frames - before.frames), start };
}

/** @param {string} folder */
function measureGif(folder) {
  const [path, began] = [join(scratch, "opening.gif"), performance.now()];
  execFileSync(join(folder, "build/leadshot"), ["render", "-o", path]);
  return { export: performance.now() - began, size: statSync(path).size / 1000 };
}

/** @param {number[]} values */
function median(values) {
  return values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
}

const ROWS = /** @type {const} */ ([
  ["frame", "a playing frame's script, ms", 0.5],
  ["start", "the page's first frame, ms", 1],
  ["export", "exporting the opening GIF, ms", 0.5],
  ["size", "that GIF, kB", 1],
]);

test("this version against another", async (t) => {
  /** @type {Record<string, number>[][]} */
  const runs = [[], []];
  for (let round = 0; round < ROUNDS; round++)
    for (const [side, folder] of [ROOT, process.argv[2]].entries())
      runs[side].push({ ...(await measurePage(t, folder)), ...measureGif(folder) });
  for (const [key, title, goal] of ROWS) {
    const [ours, other] = runs.map((side) => median(side.map((run) => run[key])));
    const verdict = `${ours / other <= goal ? "meets" : "MISSES"} ${goal}`;
    console.log(`${title.padEnd(44)} ${(ours / other).toFixed(2).padStart(7)}  ${verdict}   ${ours.toFixed(2)}; other ${other.toFixed(2)}`);
  }
});
