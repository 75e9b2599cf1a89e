// Homework in the browser: from the teacher's link, through three pupils' answers, to the marks.
// A target at range r crosses at 3 against a bullet of 5, so they meet at r / 4; and a bullet twice
// as fast as the target needs a lead of 30°.
/** @import {TestContext} from "node:test" */
/** @import {User} from "./harness.js" */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { eventually, link, native, ROOT, scratch, visit } from "./harness.js";

/** @param {string} name @param {string} text */
function write(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/** The range that the first question gives this pupil. @param {User} pupil */
async function rangeFor(pupil) {
  await pupil.sees(/is \d+ px away/);
  return Number(/is (\d+) px away/.exec((await pupil.page.locator("#writing").textContent()) ?? "")?.[1]);
}

/** @param {TestContext} t @param {string} address @param {string} name */
async function begin(t, address, name) {
  const pupil = await visit(t, address);
  await pupil.fill("field.homework.name", name);
  await pupil.click("homework.slide.2");
  return pupil;
}

/** Turns the barrel by tens of degrees, and fires. @param {User} pupil @param {number} tens */
async function fire(pupil, tens) {
  await pupil.click("homework.slide.4");
  await pupil.sees(/Where would you aim/);
  for (let i = 0; i < tens; i++) await pupil.page.keyboard.press("Shift+ArrowDown");
  await pupil.click("homework.step");
}

/** @param {User} pupil */
async function handIn(pupil) {
  await pupil.click("handin");
  return pupil.download(() => pupil.click("handin.save"));
}

const HOMEWORK = join(ROOT, "src/tests/samples/homework.json");

test("a homework goes from the teacher's link, through three pupils, to the right marks", async (t) => {
  const lesson = write("lesson.json", readFileSync(HOMEWORK, "utf8").replace('"homework": true,', ""));
  const teacher = await visit(t, link(lesson));
  await teacher.click("homework", "homework.link");
  await teacher.sees(/Copied a link to this homework/);
  const address = await teacher.clipboard();

  const ada = await begin(t, address, "Ada");
  const adas = await rangeFor(ada);
  for (const name of ["slide.add", "handle.target", "file"]) assert.equal(await ada.control(name).count(), 0);
  await ada.fill("field.answer", `${adas} / 4`);
  await ada.sees(/Right: /);
  await ada.click("homework.step", "choice.2", "homework.step");
  await fire(ada, 3);
  await ada.sees(/Your aim of 30° hits/);
  const first = await handIn(ada);

  const ben = await begin(t, address, "=1+1");
  const bens = await rangeFor(ben);
  await ben.fill("field.answer", `${bens / 5}`);
  await ben.sees(/2 attempts left/);
  await ben.page.reload();
  await ben.started();
  await ben.sees(/2 attempts left/);
  assert.equal(await rangeFor(ben), bens);
  assert.doesNotMatch((await ben.page.locator("#writing").textContent()) ?? "", new RegExp(`\\b${bens / 4} frames`));
  await ben.fill("field.answer", `${bens / 4}`);
  await ben.click("homework.slide.3", "choice.1", "homework.step", "choice.3", "homework.step");
  await ben.sees(/No attempts left/);
  const second = await handIn(ben);

  const zoe = await begin(t, address, "Zoë");
  const zoes = await rangeFor(zoe);
  await zoe.fill("field.answer", `${zoes / 5}`);
  await fire(zoe, 0);
  await zoe.sees(/Aim further ahead/);
  await zoe.click("handin", "handin.copy");
  await zoe.sees(/Copied your answers/);
  const mail = `She wrote:\r\n> ${(await zoe.clipboard()).replaceAll("\n", "\r\n> ")}`;
  assert.equal(new Set([adas, bens, zoes]).size, 3);

  const damaged = write("damaged.txt", readFileSync(first, "utf8").slice(0, -30));
  await teacher.click("homework.marks");
  const [chooser] = await Promise.all([teacher.page.waitForEvent("filechooser"), teacher.click("marks.add")]);
  await chooser.setFiles([damaged, first, second]);
  await teacher.sees(/2 pupils marked.*damaged\.txt: not marked/);
  await teacher.page.evaluate((text) => navigator.clipboard.writeText(text), mail);
  await teacher.click("marks.paste");
  await teacher.sees(/3 pupils marked.*Q2, 2 pupils: divided the distance by the speed/);
  const marks =
    "\uFEFFname,marks,out_of,Q2,Q3,Q4,Q2_attempts,Q3_attempts,Q4_attempts\n" +
    '"\'=1+1",1,3,1,0,0,2,2,0\n"Ada",3,3,1,1,1,1,1,1\n"Zoë",0,3,0,0,0,1,0,1\n';
  assert.equal(readFileSync(await teacher.download(() => teacher.click("marks.save")), "utf8"), marks);
  assert.equal(native("marks", lesson, first, second, write("mail.txt", mail), "--format", "csv"), marks);

  await teacher.click("marks.3.4");
  await teacher.sees(/Zoë, Q4, attempt 1 of 1: aimed straight at it/);
});

test("a homework that came as a file is still there after a reload", async (t) => {
  const pupil = await visit(t);
  await pupil.open(HOMEWORK);
  await pupil.fill("field.homework.name", "Ada");
  await pupil.click("homework.slide.3", "choice.2", "homework.step");
  await pupil.sees(/Ada: 1 of 3 done/);
  await pupil.page.reload();
  await pupil.started();
  await pupil.sees(/Ada: 1 of 3 done/);
});

test("a slow double click on Check leaves the answer on show", async (t) => {
  const pupil = await begin(t, link(HOMEWORK), "Ada");
  await pupil.click("homework.slide.3", "choice.2");
  const { x, y } = await pupil.middle("homework.step");
  // The presses carry their own times, so that a slow machine cannot part them.
  const device = await pupil.page.context().newCDPSession(pupil.page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.49])
    for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"]))
      await device.send("Input.dispatchMouseEvent", { type, x, y, timestamp, button: "left", clickCount: 1 });
  await pupil.sees(/Right: /);
});

test("Save as names the file after the lesson's title", async (t) => {
  const teacher = await visit(t);
  await teacher.open(write("old.json", '{"title": "Week A", "slides": [{}]}'));
  for (const title of ["Week A", "Week B"]) {
    await teacher.fill("field.lesson.title", title);
    assert.equal(basename(await teacher.download(() => teacher.choose("lesson.save.as"))), `${title}.json`);
  }
});

const LEVELS = join(ROOT, "src/tests/samples/levels.json");

test("a level is played by touch on a phone, over a reload, and marked", async (t) => {
  const pupil = await visit(t, link(LEVELS), { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await pupil.fill("field.homework.name", "Ada");
  const verdict = async () => {
    const screen = (await pupil.page.locator("#writing").textContent()) ?? "";
    return /met after|\d+ px away.* ahead/.exec(screen.replace(/\s/g, " "))?.[0];
  };

  // She follows the hints alone, and halves the stretch of the screen that is left. Every round
  // needs the same lead, so each starts where the last one hit.
  let [y, stars, attempts] = [360, 0, 0];
  for (let round = 1; round <= 3; round++) {
    await pupil.sees(/Point, and click or tap/);
    let [top, bottom, shots] = [220, 600, 0];
    for (;;) {
      const before = await verdict();
      await pupil.swipe([{ x: 280, y: y - 40 }, { x: 280, y }]);
      const told = await eventually(async () => {
        const now = await verdict();
        assert(now && now !== before, now);
        return now;
      });
      assert(++shots < 9);
      if (/met after/.test(told)) break;
      [top, bottom] = /Aim further ahead/.test(told) ? [y, bottom] : [top, y];
      y = (top + bottom) / 2;
      if (attempts + shots > 1) continue;
      await pupil.page.reload();
      await pupil.started();
      await pupil.sees(/1 more try for a star/);
    }
    stars += Number(shots <= 2);
    attempts += shots;
    if (round < 3) await pupil.control("play.act").tap();
  }
  assert(stars >= 2 && attempts > 3, `${stars} stars in ${attempts} attempts`);
  await pupil.sees(new RegExp(`Level done: ${stars} of 3 stars`));
  const [, row] = native("marks", LEVELS, await handIn(pupil), "--format", "csv").split("\n");
  assert.equal(row, `"Ada",${stars},12,${stars},0,0,0,${attempts},0,0,0`);
});

test("the Play page keeps its stars over a reload", async (t) => {
  const address = link(write("levels.json", readFileSync(LEVELS, "utf8").replace('"homework": true,', "")));
  const pupil = await visit(t, address);
  await pupil.click("slide.play", "play.level.2");
  // The first level has a range too.
  await pupil.sees(/Work it out The target is/);
  await pupil.fill("play.answer", `${await rangeFor(pupil)} / 4`);
  await pupil.sees(/You earn a star/);
  await pupil.page.goto("about:blank");
  await pupil.page.goto(address);
  await pupil.started();
  await pupil.click("slide.play");
  await pupil.sees(/1 of 12 stars/);
});
