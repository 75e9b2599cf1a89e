// The page on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, PAGE, visit } from "./harness.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

test("a finger drags the target, and two pinch the arena", async (t) => {
  const user = await visit(t, PAGE, PHONE);
  const before = (await user.scene()).target;
  const box = await user.control("handle.target").boundingBox();
  assert(box && box.width >= 40, JSON.stringify(box));
  const from = await user.middle("handle.target");
  await user.swipe([from, { x: from.x - 50, y: from.y }]);
  assert((await user.scene()).target.x < before.x - 40);

  const apart = async () => (await user.middle("handle.target")).x - (await user.middle("handle.shooter")).x;
  const wide = await apart();
  const { y } = await user.middle("handle.shooter");
  await user.swipe([{ x: 130, y: y - 70 }, { x: 180, y: y - 70 }], [{ x: 330, y: y - 70 }, { x: 280, y: y - 70 }]);
  await eventually(async () => assert(Math.abs((await apart()) - wide / 2) < 4, `${wide} became ${await apart()}`));
});

test("a tap on a field asks for the on-screen keyboard, which sends text but no keys", async (t) => {
  const user = await visit(t, PAGE, PHONE);
  await user.page.getByRole("tab", { name: "Settings" }).tap();
  const field = user.control("field.bullet.speed");
  await eventually(async () => {
    await user.swipe([{ x: 12, y: 780 }, { x: 12, y: 680 }]);
    assert(((await field.boundingBox())?.height ?? 0) > 20, "a swipe scrolls the settings");
  });
  await field.tap();
  const focused = () => user.page.evaluate(() => document.activeElement?.tagName);
  assert.equal(await focused(), "TEXTAREA");
  await user.page.keyboard.insertText("8,5");
  await user.page.keyboard.press("Enter");
  assert.notEqual(await focused(), "TEXTAREA");
  assert.equal((await user.scene()).bullet.speed, 8.5);

  // Select all, with the caret that a second tap has placed.
  const box = await field.boundingBox();
  assert(box);
  for (let taps = 0; taps < 2; taps++) {
    await user.page.touchscreen.tap(box.x + box.width - 4, box.y + box.height / 2);
    await user.page.waitForTimeout(800);
  }
  await user.page.keyboard.press("Control+A");
  await user.page.keyboard.type("4");
  await user.page.keyboard.press("Enter");
  assert.equal((await user.scene()).bullet.speed, 4);
});
