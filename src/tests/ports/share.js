// For `src/scripts/bench browser`: our share of a dragged frame in the real page, against the same
// drag in leadshot-bench, and what the page does at rest.
//
// SDL holds a frame's drawing back until it is presented, so the page's share is from the start of
// its turn to its first call of WebGL's. That takes in SDL's queueing, which the native figure does not.
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { link, PAGE, serve, visit } from "./harness.js";

const [WARM_UP, FRAMES, REST_SECONDS, GOAL] = [150, 200, 3, 2];
/** As in bench/frames.c. */
const VIEWS = [
  ["search", "opening", "view.step=6"],
  ["roots", "two-roots", "view.step=6"],
  ["wave", "wave", "view.frame=150"],
  ["burst", "burst", "view.frame=36"],
  ["turret", "turret", "view.frame=200"],
  ["race", "opening", "view.page=race"],
  ["map", "opening", "view.page=map"],
];

/** Runs in the page before its own scripts. Nothing is drawn, which with no GPU would take every core. */
function instrument() {
  const real = requestAnimationFrame;
  let began = NaN;
  window.requestAnimationFrame = (run) =>
    real((time) => {
      began = performance.now();
      run(time);
    });
  WebGLRenderingContext.prototype.drawArrays = () => undefined;
  WebGLRenderingContext.prototype.clear = () => dispatchEvent(new CustomEvent("share", { detail: performance.now() - began }));
}

/** Runs in the page, with the button down. @param {{x: number, y: number, frames: number}} drag */
async function circle({ x, y, frames }) {
  const shares = [];
  for (let frame = 1; frame <= frames; frame++) {
    const angle = (frame * 3 * Math.PI) / 180;
    const [clientX, clientY] = [x - 60 + 60 * Math.cos(angle), y + 60 * Math.sin(angle)];
    document.querySelector("main")?.dispatchEvent(new PointerEvent("pointermove", { isPrimary: true, clientX, clientY }));
    const drawn = await new Promise((resolve) => addEventListener("share", resolve, { once: true }));
    shares.push(Number(Object(drawn).detail));
  }
  return shares;
}

test("the page against the native program", async (t) => {
  // An isolated page has a clock of 5 µs, not 100.
  const site = await serve(t, () => "", { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" });
  const table = execFileSync(process.argv[2], ["frames"], { encoding: "utf8" });
  const user = await visit(t, `${site}leadshot.html`, { first: instrument, viewport: { width: 1920, height: 1080 } });
  const { page } = user;
  for (const [title, preset, setting] of VIEWS) {
    const ours = Number(table.match(new RegExp(`^${title}: our share.*median ([\\d.]+)`, "m"))?.[1]);
    await page.goto(link("--preset", preset, "--set", setting).replace(PAGE, `${site}leadshot.html`));
    await page.waitForTimeout(1000);
    const grip = await user.middle((await user.control("handle.target").count()) ? "handle.target" : "handle.target.velocity");
    await page.mouse.move(grip.x, grip.y);
    await page.mouse.down();
    const shares = (await page.evaluate(circle, { ...grip, frames: WARM_UP + FRAMES })).slice(WARM_UP);
    await page.mouse.up();
    const median = shares.sort((a, b) => a - b)[FRAMES / 2];
    const verdict = median / ours <= GOAL ? "meets" : "MISSES";
    console.log(`${`${title}: our share, page / native`.padEnd(44)} ${(median / ours).toFixed(2).padStart(7)}  ${verdict} ${GOAL}     ${median.toFixed(2)} ms; native ${ours}`);
  }

  await page.goto(link("--set", "view.step=6").replace(PAGE, `${site}leadshot.html`));
  await page.mouse.move(1, 1);
  await page.waitForTimeout(REST_SECONDS * 1000);
  const device = await page.context().newCDPSession(page);
  await device.send("Performance.enable");
  const spent = async () => (await device.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN;
  const before = await spent();
  await page.waitForTimeout(REST_SECONDS * 1000);
  console.log(`at rest: ${(1000 * ((await spent()) - before)).toFixed(2)} ms of script in ${REST_SECONDS} s`);
});
