// The page as a screen reader meets it: by roles and names, and with no pointer.
/** @import {User} from "./harness.js" */
import axe from "axe-core";
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, link, PAGE, visit } from "./harness.js";

/** @param {User} user @param {string} where */
async function audit(user, where) {
  await user.page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await user.page.evaluate("axe.run()");
  assert.deepEqual(violations.map(({ id, nodes }) => `${where}: ${id}: ${nodes[0].html}`), []);
  const unnamed = await user.page.$$eval("[data-name]", (all) =>
    all.filter((one) => /\./.test(one.dataset.name ?? "") && (one.ariaLabel ?? one.textContent) === one.dataset.name).map((one) => one.dataset.name),
  );
  assert.deepEqual(unnamed, [], where);
}

test("axe finds no violation on any page, menu or dialog", async (t) => {
  const user = await visit(t);
  await audit(user, "the first screen");
  for (const name of ["file", "solver.name", "scenes", "export", "help", "settings.all", "page.play", "page.race", "page.map", "lessons"]) {
    await user.control(name).dispatchEvent("click");
    await audit(user, name);
    await user.page.keyboard.press("Escape");
  }
  await audit(await visit(t, link("aiming", "--slide", "2")), "a lesson");
  await audit(await visit(t, link("--embed", "figure")), "a live figure");
  await audit(await visit(t, PAGE, { viewport: { width: 390, height: 844 } }), "a phone");
});

test("the mirror's elements work the controls, and the sentence is announced", async (t) => {
  const user = await visit(t);
  const { page } = user;
  await page.getByRole("button", { name: "Forward" }).dispatchEvent("click");
  await eventually(async () => assert.match((await page.locator("#sentence[role=status]").textContent()) ?? "", /\d/));

  const slider = page.getByRole("slider", { name: /Bullet.*speed/i });
  await slider.fill("7");
  const raised = (await user.scene()).bullet.speed;
  assert(raised > 6);
  assert.equal(parseFloat((await slider.getAttribute("aria-valuetext")) ?? ""), raised);

  await page.getByRole("button", { name: /^Method/ }).dispatchEvent("click");
  await page.getByRole("menuitem", { name: /^Secant/ }).dispatchEvent("click");
  assert.equal((await user.scene()).solver.name, "secant");

  const before = (await user.scene()).target.x;
  await user.control("handle.target").focus();
  await page.keyboard.press("ArrowRight");
  assert((await user.scene()).target.x > before);
});

test("Tab walks every control, takes a field's text along, and leaves at the end", async (t) => {
  const user = await visit(t);
  const { page } = user;
  const names = await page.$$eval("[data-name]", (all) => all.map((one) => one.dataset.name ?? ""));
  const focused = () => page.evaluate(() => document.activeElement?.getAttribute("data-name") ?? "");
  /** @type {string[]} */
  const walked = [];
  do {
    await page.keyboard.press("Tab");
    walked.push(await focused());
    if (walked.at(-1) === "field.bullet.speed") await page.keyboard.type("9");
  } while (walked.at(-1) && walked.length < 200);
  assert.deepEqual(names.filter((name) => !walked.includes(name)), []);
  assert.equal(walked.at(-1), "");
  assert.equal(await user.control("field.bullet.speed").inputValue(), "9");
});

test("the system's dark theme and its wish for less motion are followed", async (t) => {
  const user = await visit(t);
  assert.equal(await user.control("play").textContent(), "Play");
  const corner = () => user.page.screenshot({ clip: { x: 1, y: 1, width: 2, height: 2 } });
  const light = await corner();
  await user.page.emulateMedia({ colorScheme: "dark" });
  await eventually(async () => assert.notDeepEqual(await corner(), light));
  const moving = await visit(t, PAGE, { reducedMotion: "no-preference" });
  assert.equal(await moving.control("play").textContent(), "Pause");
});
