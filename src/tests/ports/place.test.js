// The page's place over reloads and Back, its store, and what a browser may refuse it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { eventually, link, native, PAGE, ROOT, serve, visit } from "./harness.js";

/** @import {User} from "./harness.js" */

const SAMPLES = join(ROOT, "src/tests/samples");
const HOMEWORK = join(SAMPLES, "homework.json");

/** @param {User} user */
async function reload(user) {
  await user.page.reload();
  await user.started();
}

/** @param {User} user @param {string} title */
async function openWork(user, title) {
  await user.choose("work");
  await user.page.locator('[data-name^="work."]:not([data-name^="work.delete"])', { hasText: title }).first().click();
}

test("a reload stays on a page, a slide and Export's choices, and Back goes back", async (t) => {
  const user = await visit(t);
  await user.fill("field.bullet.speed", "7.5");
  await user.page.goto(link("--preset", "two-roots"));
  await user.click("page.race");
  await reload(user);
  await user.page.locator('[data-name="page.race"][aria-selected="true"]').waitFor();
  await user.click("lessons", "lesson.searching", "slide.3");
  await reload(user);
  await user.sees(/ 3 \/ \d+/);
  await user.page.goBack();
  await user.click("page.explore", "export", "export.format", "export.format.gif");
  await user.fill("export.seconds", "2.5");
  await reload(user);
  assert.equal(await user.control("export.seconds").inputValue(), "2.5");
  for (let i = 0; i < 3; i++) await user.page.goBack();
  await user.sees(/7\.5 px\/frame/);
});

test("two new lessons are both listed by title, and Save always downloads the latest", async (t) => {
  const user = await visit(t);
  const save = () => user.download(() => user.page.keyboard.press("Control+S"));
  for (const title of ["Year 9", "Year 10"]) {
    await user.click("lessons", "lesson.new", "sidebar.slides");
    await user.fill("field.lesson.title", title);
    assert.equal(basename(await save()), `${title}.json`);
  }
  await user.page.goto("about:blank");
  await user.page.goto(PAGE);
  await user.click("lessons");
  await user.sees(/Year 10.*Year 9/);
  await user.click("lesson.saved.1");
  for (const title of ["Year 9a", "Year 9b"]) {
    await user.fill("field.lesson.title", title);
    assert.match(readFileSync(await save(), "utf8"), new RegExp(title));
  }
  await reload(user);
  await user.choose("work");
  await user.sees(/Year 9b Saved lesson.* Year 10 Saved lesson/);
  assert.equal(await user.control("work.2").count(), 0);
});

test("the storage of version 1 opens whole", async (t) => {
  const user = await visit(t);
  const items = JSON.parse(readFileSync(join(SAMPLES, "browser-storage-1.json"), "utf8"));
  await user.page.evaluate((stored) => Object.assign(localStorage, stored), items);
  await reload(user);
  await openWork(user, "Untitled");
  await user.sees(/7\.25 px\/frame/);
  for (const title of ["Half written", "Year 9"]) {
    await openWork(user, title);
    await eventually(async () => assert.equal(await user.control("field.lesson.title").inputValue(), title));
  }
  await openWork(user, "Crossing targets");
  await user.fill("field.homework.name", "élodie");
  await user.sees(/1 of 3 done.*1080 px away/);
  await user.click("homework.more");
  await user.sees(/Light theme/);
});

test("a built-in homework goes from a short link, through two pupils on one device, to the right marks", async (t) => {
  const user = await visit(t, link("aiming"));
  await user.click("homework", "homework.attempts.5", "homework.link");
  await user.sees(/Copied a link to this homework/);
  const address = await user.clipboard();
  assert(address.length < 2000, `${address.length} characters`);
  const { slides } = JSON.parse(readFileSync(join(ROOT, "src/assets/lessons/1-aiming.json"), "utf8"));
  const index = slides.findIndex((/** @type {{question?: {kind: string}}} */ slide) => slide.question?.kind === "choice");
  const { choices, answer } = slides[index].question;
  const right = choices.indexOf(answer);
  const files = [];
  for (const [name, choice] of /** @type {const} */ ([["Ada", right], ["Ben", (right + 1) % choices.length]])) {
    await user.page.goto(address);
    await user.sees(/Type your full name/);
    await user.fill("field.homework.name", name);
    await user.click(`homework.slide.${index + 1}`, `choice.${choice + 1}`, "homework.step");
    await reload(user);
    await user.sees(new RegExp(`${name}: \\d of`));
    await user.click("handin");
    files.push(await user.download(() => user.click("handin.save")));
  }
  await user.page.goBack();
  await user.sees(/Type your full name/);
  const rows = native("marks", "aiming", ...files, "--format", "csv").split("\n");
  assert.deepEqual([rows[1].split(",", 2), rows[2].split(",", 2)], [['"Ada"', "1"], ['"Ben"', "0"]]);
  await user.click("homework.more", "homework.leave");
  await user.open(...files);
  await user.sees(/2 pupils marked/);
  await reload(user);
  await user.sees(/2 pupils marked/);
});

test("in a frame that forbids downloads, typing works and Hand in claims nothing", async (t) => {
  const frame = `<input autofocus><iframe sandbox="allow-scripts" width="1000" height="650" src="leadshot.html#${link(HOMEWORK).split("#")[1]}"></iframe>`;
  const { page } = await visit(t, await serve(t, () => frame), { host: true });
  const inside = page.frameLocator("iframe");
  const sees = (/** @type {RegExp} */ words) =>
    eventually(async () => assert.match(((await inside.locator("#writing").textContent()) ?? "").replaceAll("\n", " "), words));
  await sees(/This device cannot keep your answers/);
  await inside.locator('[data-name="field.homework.name"]').click();
  await inside.locator("textarea:focus").waitFor();
  await page.keyboard.type("Ad");
  // Safari's input method ends with this.
  await inside.locator("textarea").dispatchEvent("keydown", { key: "Enter", code: "Enter", keyCode: 229 });
  await page.keyboard.type("a\n");
  await sees(/Ada: 0 of 3/);
  for (const name of ["handin", "handin.save"]) await inside.locator(`[data-name="${name}"]`).click();
  await sees(/Copy as text.*If no file arrives/);
  assert.doesNotMatch((await inside.locator("#writing").textContent()) ?? "", /Saved/);
});

test("the picture goes on without a WebGL context that is lost", async (t) => {
  const user = await visit(t);
  await user.page.evaluate(() => document.querySelector("canvas")?.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext());
  const brightness = () =>
    user.page.locator("#spare").evaluate((canvas) => /** @type {HTMLCanvasElement} */ (canvas).getContext("2d")?.getImageData(2, 2, 1, 1).data[0] ?? NaN);
  await eventually(async () => assert((await brightness()) > 200));
  await user.choose("theme");
  await eventually(async () => assert((await brightness()) < 80));
});

test("a bad link's message stays, also over a reload", async (t) => {
  const user = await visit(t, link("aiming").slice(0, -8));
  await reload(user);
  await user.page.clock.install();
  await user.page.clock.fastForward(120_000);
  await user.page.mouse.move(5, 300);
  await user.sees(/The link cannot be opened.*not what was linked/);
});

test("on a phone, the field that is typed into clears the keyboard", async (t) => {
  const user = await visit(t, link(HOMEWORK), { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });
  await user.fill("field.homework.name", "Ada");
  await user.click("homework.slide.2", "field.answer");
  const keyboard = (/** @type {number} */ height) =>
    user.page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value, configurable: true });
      visualViewport?.dispatchEvent(new Event("resize"));
    }, 664 - height);
  const before = (await user.middle("field.answer")).y;
  await keyboard(300);
  const { y } = await user.middle("field.answer");
  assert(before > 364 && y > 250 && y < 350, `${before}, then ${y}`);
  await keyboard(0);
  assert.equal((await user.middle("field.answer")).y, before);
});
