// The code editor in the page. The target stands 300 px away and the bullet flies at 6 px a frame.
/** @import {User} from "./harness.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, link, visit } from "./harness.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const STILL = ["bullet.speed=6", "target.x=300", "target.y=0", "target.vx=0", "target.vy=0", "solver.name=halving"];
const ONE_TRY = "function solve()\n  return gap(0) / speed\nend";

const address = () => link(...STILL.flatMap((setting) => ["--set", setting]));
/** @param {User} user */
const editor = (user) => user.page.getByRole("textbox", { name: /^Your method, in Lua/ });
/** @param {User} user @param {string} text */
const holds = (user, text) => eventually(async () => assert.equal(await editor(user).inputValue(), text));

test("keys type, indent, undo and paste, and lead out again", async (t) => {
  const user = await visit(t, address());
  const { keyboard } = user.page;
  await user.page.getByRole("tab", { name: "Code" }).click();
  await user.page.getByRole("button", { name: "Edit", exact: true }).click();
  await user.sees(/4 tries, and a hit/);
  await keyboard.press("Control+A");
  await keyboard.type("function solve()\nreturn gap(0) / speed\nend");
  await holds(user, ONE_TRY);
  await user.sees(/1 try, and a hit/);

  for (const key of ["ArrowUp", "End", "ArrowLeft", "ArrowLeft", "Enter"]) await keyboard.press(key);
  await holds(user, ONE_TRY.replace("speed", "spe\n  ed"));
  await eventually(async () => assert.match((await user.page.locator("#sentence").textContent()) ?? "", /^Line 3: /));
  await keyboard.press("Control+Z");
  await holds(user, ONE_TRY);

  await user.page.evaluate(() => navigator.clipboard.writeText("function solve()\r\n\tx = “a”\r\n\treturn 50\r\nend"));
  for (const key of ["Control+A", "Control+V", "Tab"]) await keyboard.press(key);
  const pasted = 'function solve()\n  x = "a"\n  return 50\nend ';
  await holds(user, pasted);
  for (const key of ["Escape", "Shift+Tab"]) await keyboard.press(key);
  await eventually(async () => assert.equal(await user.page.locator(":focus").textContent(), "Start from"));

  await user.page.reload();
  await user.started();
  await user.click("detail.code", "field.solver.script");
  await holds(user, pasted);
});

test("an on-screen keyboard and an input method send text but no keys", async (t) => {
  const user = await visit(t, address(), PHONE);
  await user.page.getByRole("tab", { name: "Code" }).tap();
  await user.control("code.edit").tap();
  await editor(user).tap();
  await user.sees(/4 tries, and a hit/);
  const device = await user.page.context().newCDPSession(user.page);
  /** @param {string} word */
  const compose = async (word) => {
    for (let n = 1; n <= word.length; n++)
      await device.send("Input.imeSetComposition", { text: word.slice(0, n), selectionStart: n, selectionEnd: n });
    await device.send("Input.insertText", { text: word });
  };
  await user.page.keyboard.press("Control+A");
  await compose("function");
  for (const text of [" solve()", "\n", "return gap(0) / speed", "\n"]) await user.page.keyboard.insertText(text);
  await compose("end");
  await holds(user, ONE_TRY);
  await user.sees(/1 try, and a hit/);

  // An iPad turns two hyphens into a dash.
  await user.page.keyboard.insertText(" — ");
  await compose("été");
  await user.page.evaluate(() => document.execCommand("delete"));
  await holds(user, `${ONE_TRY} -- ét`);
});
