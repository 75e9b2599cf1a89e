// For `src/scripts/bench playing OTHER.html`: the script time of a frame while the opening scene
// plays, against that in another build of the page. It takes in all that the page's scripts do.
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PAGE, visit } from "./harness.js";

const [ROUNDS, WARM_UP_SECONDS, SECONDS, GOAL] = [3, 1, 6, 0.5];

/** Runs in the page before its own scripts. Nothing is drawn, which with no GPU would take every core. */
function countFrames() {
  const counter = Object.assign(window, { drawn: 0 });
  WebGLRenderingContext.prototype.drawArrays = () => undefined;
  WebGLRenderingContext.prototype.clear = () => void counter.drawn++;
}

/**
 * In seconds of processor time.
 * @param {import("node:test").TestContext} t
 * @param {string} address
 */
async function scriptTimeOfFrame(t, address) {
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
  await page.close();
  return (after.seconds - before.seconds) / (after.frames - before.frames);
}

/** @param {number[]} values */
function median(values) {
  return values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
}

test("the playing page against another build", async (t) => {
  const [ours, other] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await scriptTimeOfFrame(t, PAGE));
    other.push(await scriptTimeOfFrame(t, pathToFileURL(process.argv[2]).href));
  }
  const ratio = median(ours) / median(other);
  const measured = `${(1000 * median(ours)).toFixed(2)} ms; other ${(1000 * median(other)).toFixed(2)}`;
  console.log(`${"a playing frame's script, page / other".padEnd(44)} ${ratio.toFixed(2).padStart(7)}  ${ratio <= GOAL ? "meets" : "MISSES"} ${GOAL}   ${measured}`);
});
