// Links, and live figures in a page of someone else's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { eventually, link, native, PAGE, serve, User, visit } from "./harness.js";

test("a copied link opens the same scene, and its words stay words", async (t) => {
  const caption = '</script><img src=x onerror="throw 1">%s';
  const user = await visit(t, link("--preset", "sine", "--set", `caption=${caption}`));
  await user.fill("field.bullet.speed", "7.125");
  const scene = await user.scene();
  await user.choose("copy.link");
  const other = await visit(t, await user.clipboard());
  assert.deepEqual(await other.scene(), scene);
  assert.equal(scene.caption, caption);
  assert.equal(await other.page.locator("img").count(), 0);
});

test("a lesson's link opens at its slide, also in a page that is already open", async (t) => {
  const user = await visit(t);
  await user.page.goto(link("aiming", "--slide", "3"));
  await user.sees(/\b3 (\/|of) \d+/);
});

test("a cut, damaged or oversized link says so", async (t) => {
  const good = link("--preset", "sine");
  const bomb = deflateSync(" ".repeat(50 << 20)).toString("base64url");
  const user = await visit(t, good.slice(0, -20));
  await user.sees(/cut short/);
  for (const [address, cause] of /** @type {const} */ ([
    [good.replace("open=e", "open=x"), /damaged/],
    [`${PAGE}#open=${bomb}`, /limit of 2 MiB/],
    [good + "A".repeat(100_000), /limit of 100,000/],
  ])) {
    await user.page.goto(address);
    await user.sees(cause);
  }
  await user.page.goto(link("--embed", "arena").slice(0, -20));
  await user.sees(/^This figure’s link .* cut short/);
});

test("the embed code gives a live figure, with no chrome, that lets the article scroll", async (t) => {
  let code = "";
  const site = await serve(t, () => code);
  const writer = await visit(t, `${site}leadshot.html`);
  await writer.choose("copy.embed");
  code = await writer.clipboard();

  const { page } = await visit(t, `${site}article`, { host: true, hasTouch: true });
  const figure = page.frameLocator("iframe");
  const target = figure.locator('[data-name="handle.target"]');
  const place = async () => (await target.boundingBox()) ?? assert.fail("there is no target");
  const before = await place();
  assert.equal(await figure.locator('[data-name="file"]').count(), 0);
  const from = { x: before.x + before.width / 2, y: before.y + before.height / 2 };
  const reader = new User(page);
  await reader.swipe([from, { x: from.x - 10, y: from.y - 30 }]);
  await figure.locator('[data-name="undo"]').waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
  const reset = figure.locator('[data-name="figure.reset"]');
  await reset.click();
  await reset.waitFor({ state: "detached" });
  await eventually(async () => assert.deepEqual(await place(), before));
  assert.equal(await figure.locator('[data-name="tools"], [data-name^="note."]').count(), 0);

  // Until the article has moved, each try is over the figure. The finger comes last, since the
  // browser drops a turn of the wheel that comes while a swipe is gliding.
  const scrolls = (/** @type {() => Promise<void>} */ act) =>
    eventually(async () => {
      if ((await page.evaluate(() => scrollY)) === 0) await act();
      assert((await page.evaluate(() => scrollY)) > 0);
    });
  await page.mouse.move(200, 100);
  await scrolls(() => page.mouse.wheel(0, 100));
  await eventually(async () => {
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForTimeout(500);
    assert.equal(await page.evaluate(() => scrollY), 0);
  });
  await scrolls(() => reader.swipe([{ x: 60, y: 300 }, { x: 60, y: 200 }]));
  // The finger that scrolled the article did not also pan the figure.
  assert.equal(await reset.count(), 0);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("a figure rests while it is off the screen, even in a sandbox", async (t) => {
  const site = await serve(t, () => {
    const address = native("link", "--preset", "turret", "--embed", "arena").trim();
    return `<iframe sandbox="allow-scripts" width="500" height="400" src="${address}"></iframe>`;
  });
  const first = () => {
    const real = requestAnimationFrame;
    window.requestAnimationFrame = (run) => Reflect.set(window, "lastAsked", performance.now()) ? real(run) : 0;
  };
  const { page } = await visit(t, site, { host: true, first, reducedMotion: "no-preference" });
  const main = page.frameLocator("iframe").locator("main.running");
  const rested = () => main.evaluate(() => performance.now() - Reflect.get(window, "lastAsked"));
  await main.waitFor();
  await page.evaluate(() => scrollTo(0, 3000));
  await eventually(async () => assert((await rested()) > 1500));
  await page.evaluate(() => scrollTo(0, 0));
  await eventually(async () => assert((await rested()) < 500));
});
