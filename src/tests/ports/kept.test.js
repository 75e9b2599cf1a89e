// Random runs of what two tabs on one device can go through, against a simple model of what their users
// expect: after every step, each saved or typed thing is there, and under the right name. Each version
// of a scene or a lesson carries a number of its own. app/test_kept_work.c does the same natively.
//
// LEADSHOT_RUNS sets the number of runs, for a longer search.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, link, PAGE, scratch, User, visit } from "./harness.js";

const STEPS = 30;
const ATTEMPTS = 10;
/** The first two are one pupil. */
const NAMES = ["Élodie", "e\u0301lodie", "Ben"];

/**
 * @typedef {{words: string}} Document what its last version has in it
 * @typedef {{user: User, screen: "scene" | "lesson" | "homework", scene?: Document, lesson?: Document, pupil: number}} Tab
 */

const question = { title: "A riddle", question: { kind: "number", answer: "1" } };
writeFileSync(join(scratch, "riddle.json"), JSON.stringify({ homework: true, attempts: ATTEMPTS, slides: [question] }));
const HOMEWORK = link("riddle.json");
const OTHER = link("--preset", "two-roots");

/** Writes fail for as long as the storage has an item named "full". */
function makeStorageFillable() {
  const { setItem } = Storage.prototype;
  /** @param {string} key @param {string} value */
  Storage.prototype.setItem = function (key, value) {
    if (this.getItem("full")) throw new DOMException("", "QuotaExceededError");
    setItem.call(this, key, value);
  };
}

class Model {
  /** @type {Document[]} */
  documents = [];
  /** The attempts of each pupil. */
  attempts = [0, 0];
  numbers = 1000;

  /** @param {number} seed */
  constructor(seed) {
    this.seed = seed;
  }

  /** Park and Miller's generator. @param {number} count */
  below(count) {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed % count;
  }

  /** @param {Document | undefined} document @param {string} words */
  change(document, words) {
    if (!document) this.documents.push((document = { words }));
    return Object.assign(document, { words });
  }

  /** @param {Tab} tab */
  async leave(tab) {
    if (tab.screen === "lesson") await tab.user.click("lesson.close");
    if (tab.screen === "homework") await tab.user.click("homework.more", "homework.leave");
    tab.screen = "scene";
  }

  /** @param {Tab} tab */
  async editScene(tab) {
    await this.leave(tab);
    tab.scene = this.change(tab.scene, `7.${this.numbers++}1`);
    await tab.user.fill("field.bullet.speed", tab.scene.words);
  }

  /** The words are left in their field, as a crash would find them. @param {Tab} tab */
  async editLesson(tab) {
    if (tab.screen !== "lesson") {
      await this.leave(tab);
      await tab.user.click("lessons", "lesson.new", "sidebar.slides");
      Object.assign(tab, { screen: "lesson", lesson: undefined });
    }
    tab.lesson = this.change(tab.lesson, `v${this.numbers++}v`);
    await tab.user.click("field.lesson.title");
    await tab.user.page.keyboard.press("Control+A");
    await tab.user.page.keyboard.insertText(tab.lesson.words);
  }

  /** @param {Tab} tab */
  async save(tab) {
    const document = tab.screen === "homework" ? undefined : tab[tab.screen];
    if (!document) return;
    const file = await tab.user.download(() => tab.user.page.keyboard.press("Control+S"));
    assert(readFileSync(file, "utf8").includes(document.words));
  }

  /** @param {Tab} tab */
  async open(tab) {
    await tab.user.page.goto(OTHER);
    Object.assign(tab, { screen: "scene", scene: undefined });
  }

  /** @param {Tab} tab */
  async changePupil(tab) {
    await tab.user.page.goto(HOMEWORK);
    await tab.user.sees(/Type your full name/);
    Object.assign(tab, { screen: "homework", pupil: this.below(NAMES.length) });
    await tab.user.fill("field.homework.name", NAMES[tab.pupil]);
  }

  /** @param {Tab} tab */
  async answer(tab) {
    if (tab.screen !== "homework") await this.changePupil(tab);
    if (this.attempts[tab.pupil >> 1] === ATTEMPTS - 1) return;
    await tab.user.click("field.answer");
    await tab.user.page.keyboard.press("Control+A");
    await tab.user.page.keyboard.insertText(String(this.numbers++));
    await tab.user.control("homework.step").click({ clickCount: 1 + this.below(2) });
    this.attempts[tab.pupil >> 1]++;
  }

  /** @param {Tab} tab */
  async reload(tab) {
    await tab.user.page.reload();
    await tab.user.started();
  }

  /** @param {Tab} tab */
  async crash(tab) {
    const { page } = tab.user;
    const session = await page.context().newCDPSession(page);
    session.send("Page.crash").catch(() => undefined);
    await page.waitForEvent("crash");
    await page.close();
    Object.assign(tab, await newTab(page), { scene: undefined });
  }

  /** A reload must ask first, and what is on the screen must outlast it all the same. @param {Tab} tab */
  async failToWrite(tab) {
    const { page } = tab.user;
    if (tab.screen === "lesson") await this.leave(tab);
    if (tab.screen === "homework" && this.attempts[tab.pupil >> 1] === ATTEMPTS - 1) return;
    await page.evaluate(() => localStorage.setItem("full", "yes"));
    await (tab.screen === "homework" ? this.answer(tab) : this.editScene(tab));
    await tab.user.sees(/cannot keep|No copy/);
    await Promise.all([page.waitForEvent("dialog").then((dialog) => dialog.accept()), this.reload(tab)]);
    await page.evaluate(() => localStorage.removeItem("full"));
    await eventually(async () => assert(await page.evaluate(() => window.onbeforeunload === null)));
  }

  /** @param {Tab} tab */
  async check({ user, screen, scene, lesson, pupil }) {
    await user.page.bringToFront();
    await user.page.evaluate(() => dispatchEvent(new Event("focus")));
    await eventually(async () => {
      const stored = await user.page.evaluate(() => Object.values(localStorage));
      for (const { words } of this.documents) assert(stored.some((text) => text.includes(words)), `${words} is lost`);
    });
    if (screen === "homework") {
      await user.sees(pupil < 2 ? /lodie: 0 of 1/ : /Ben: 0 of 1/);
      await user.sees(new RegExp(`\\b${ATTEMPTS - this.attempts[pupil >> 1]} attempt`));
    } else if (screen === "lesson") {
      await eventually(async () => assert.equal(await user.control("field.lesson.title").inputValue(), lesson?.words));
    } else {
      await user.control("page.race").waitFor();
      await eventually(async () => {
        const speed = await user.control("field.bullet.speed").inputValue();
        assert(scene ? speed === scene.words : !/^7\.\d{5}$/.test(speed), `the speed is ${speed}`);
      });
    }
  }
}

/** @param {User["page"]} beside @returns {Promise<Tab>} */
async function newTab(beside) {
  const user = new User(await beside.context().newPage());
  await user.page.goto(PAGE);
  await user.started();
  return { user, screen: "scene", pupil: 0 };
}

const ACTS = /** @type {const} */ ([
  "editScene", "editLesson", "editLesson", "save", "save", "open", "leave", "changePupil", "answer", "answer",
  "reload", "reload", "crash", "failToWrite",
]);

for (let seed = 1; seed <= Number(process.env.LEADSHOT_RUNS ?? 2); seed++)
  test(`nobody's work is lost or mixed up: seed ${seed}`, async (t) => {
    const user = await visit(t, PAGE, { first: makeStorageFillable });
    const model = new Model(seed * 7919);
    /** @type {Tab[]} */
    const tabs = [{ user, screen: "scene", pupil: 0 }, await newTab(user.page)];
    const story = [];
    try {
      for (let step = 0; step < STEPS; step++) {
        const [index, act] = [model.below(2), ACTS[model.below(ACTS.length)]];
        story.push(`tab ${index}: ${act}`);
        await tabs[index].user.page.bringToFront();
        await model[act](tabs[index]);
        for (const tab of [tabs[index], tabs[1 - index]]) await model.check(tab);
      }
    } catch (failure) {
      t.diagnostic(story.join(", "));
      throw failure;
    }
  });
