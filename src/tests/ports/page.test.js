// The page with a mouse and a keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, link, PAGE, visit } from "./harness.js";

test("a drag moves the target, and Undo brings it back", async (t) => {
  const user = await visit(t);
  const before = (await user.scene()).target;
  await user.drag("handle.target", -80, 0);
  const after = (await user.scene()).target;
  assert(after.x < before.x - 40 && Math.abs(after.y - before.y) < 2, JSON.stringify(after));
  await user.page.keyboard.press("Control+Z");
  assert.deepEqual((await user.scene()).target, before);
});

test("a field takes keys, the caret's moves and an input method, and Esc gives up", async (t) => {
  const user = await visit(t);
  const { keyboard } = user.page;
  await user.click("field.bullet.speed");
  await keyboard.type("759");
  for (const key of ["Backspace", "ArrowLeft", ".", "Enter"]) await keyboard.press(key);
  assert.equal((await user.scene()).bullet.speed, 7.5);

  await user.click("field.bullet.speed");
  await keyboard.type("9");
  await keyboard.press("Escape");
  assert.equal((await user.scene()).bullet.speed, 7.5);

  await user.click("export", "export.caption");
  const device = await user.page.context().newCDPSession(user.page);
  await keyboard.type("<b>caf");
  await device.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await keyboard.insertText("é");
  await keyboard.type("</b> %s");
  await keyboard.press("Shift+Tab");
  await keyboard.press("Escape");
  assert.equal((await user.scene()).caption, "<b>café</b> %s");
});

test("unsaved work and settings outlast a reload, and another visit is offered the work", async (t) => {
  const user = await visit(t, link("--preset", "sine"));
  await user.choose("theme");
  const dark = await user.page.screenshot({ clip: { x: 1, y: 1, width: 2, height: 2 } });
  for (const speed of [8.25, 9.25]) {
    await user.fill("field.bullet.speed", String(speed));
    await user.page.reload();
    await user.started();
    const scene = await user.scene();
    assert.deepEqual([scene.bullet.speed, scene.target.path], [speed, "sine"]);
  }
  assert.deepEqual(await user.page.screenshot({ clip: { x: 1, y: 1, width: 2, height: 2 } }), dark);

  await user.page.goto("about:blank");
  await user.page.goto(PAGE);
  await user.click("restore");
  assert.equal((await user.scene()).bullet.speed, 9.25);
});

test("refused storage is said, and leaving then asks first", async (t) => {
  const first = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
  const user = await visit(t, PAGE, { first });
  await user.fill("field.bullet.speed", "8");
  await user.sees(/browser's storage is full or switched off/);
  const [question] = await Promise.all([user.page.waitForEvent("dialog"), user.page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), "beforeunload");
  await question.accept();
});

test("the browser keeps its own keys, and the help does not offer them", async (t) => {
  const user = await visit(t);
  const taken = (/** @type {{key: string, ctrlKey?: boolean, shiftKey?: boolean, altKey?: boolean}} */ init) =>
    user.page.evaluate((key) => !document.body.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true })), init);
  for (const key of ["F5", "F6", "F11", "F12", "Tab"]) assert(!(await taken({ key })), key);
  for (const key of "rltwfp+-0") assert(!(await taken({ key, ctrlKey: true })), `Ctrl+${key}`);
  assert(!(await taken({ key: "I", ctrlKey: true, shiftKey: true })));
  assert(!(await taken({ key: "ArrowLeft", altKey: true })));
  assert(await taken({ key: "z", ctrlKey: true }));
  await user.page.keyboard.press("F1");
  await user.sees(/Ctrl\+S/);
  assert.doesNotMatch((await user.page.locator("#writing").textContent()) ?? "", /F12|F5|Ctrl\+Q/);
});

test("a map finishes with no threads, and then nothing runs", async (t) => {
  const first = () => {
    for (const name of /** @type {const} */ (["requestAnimationFrame", "setTimeout", "setInterval"])) {
      const real = window[name];
      Reflect.set(window, name, (/** @type {unknown[]} */ ...values) => {
        Reflect.set(window, "lastAsked", performance.now());
        return Reflect.apply(real, window, values);
      });
    }
  };
  const user = await visit(t, PAGE, { first });
  await user.click("page.map");
  await user.page.mouse.move(1, 1);
  await eventually(async () =>
    assert((await user.page.evaluate(() => performance.now() - Reflect.get(window, "lastAsked"))) > 2000),
  );
  await user.sees(/\d%/);
  assert.doesNotMatch((await user.page.locator("#writing").textContent()) ?? "", /so far|Working/i);
});

for (const [name, flags] of Object.entries({ "with WebGL": [], "without WebGL": ["--disable-3d-apis"] }))
  test(`${name}, a dense screen gets every pixel, and a button has no seams`, async (t) => {
    const user = await visit(t, PAGE, { flags, deviceScaleFactor: 2, viewport: { width: 1100, height: 620 } });
    const canvas = user.page.locator("canvas");
    const facts = () => canvas.evaluate((/** @type {HTMLCanvasElement} */ c) => [c.width, c.height, !c.getContext("2d")]);
    assert.deepEqual(await facts(), [2200, 1240, flags.length === 0]);
    await user.page.setViewportSize({ width: 1050, height: 640 });
    await eventually(async () => assert.deepEqual(await facts(), [2100, 1280, flags.length === 0]));

    // The part of the menu's button that is between its word and its arrow.
    const box = await user.control("solver.name").boundingBox();
    assert(box);
    const clip = { x: box.x + box.width / 2, y: box.y + 2, width: box.width / 4, height: box.height - 4 };
    const picture = await user.page.screenshot({ clip });
    const colours = await user.page.evaluate(async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      return [...new Set(new Uint32Array(context?.getImageData(0, 0, image.width, image.height).data.buffer ?? []))];
    }, [...picture]);
    assert.equal(colours.length, 1);
    assert.notEqual(colours[0], 0xffffffff);
  });

test("the digit that starts an answer on a presented slide is typed once", async (t) => {
  const user = await visit(t, link("motion", "--slide", "3"));
  await user.click("present");
  await user.control("field.answer").waitFor();
  await user.page.keyboard.type("-30", { delay: 100 });
  await eventually(async () => assert.equal(await user.control("field.answer").inputValue(), "-30"));
});
