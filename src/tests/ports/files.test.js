// Files and text, in and out of the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { link, native, PAGE, ROOT, scratch, visit } from "./harness.js";

/** A 3-4-5 triangle: they meet after 100 frames. */
const TRIANGLE = { target: { x: 400, y: 0, vx: 0, vy: 3 }, bullet: { speed: 5 }, solver: { name: "quadratic" } };
const triangle = join(scratch, "José’s 三角形.json");
writeFileSync(triangle, JSON.stringify(TRIANGLE));

const meeting = (/** @type {string} */ path) => JSON.parse(native("solve", path, "--format", "json")).time;

test("the page is at most 2.5 MB gzipped, and carries its licences as text", () => {
  const page = readFileSync(new URL(PAGE));
  assert(gzipSync(page).length <= 2_500_000, `${gzipSync(page).length} bytes`);
  assert(page.includes("==== FreeType"));
});

test("a picked file is saved under its own name, again and again", async (t) => {
  const user = await visit(t);
  await user.open(triangle);
  await user.sees(/ 5 px\/frame/);
  // √(3² + (400 ÷ t)²) is the speed that meets it at t.
  for (const [speed, time] of [["sqrt(73)", 50], ["5", 100]]) {
    await user.fill("field.bullet.speed", String(speed));
    const saved = await user.download(() => user.page.keyboard.press("Control+S"));
    assert.equal(basename(saved), basename(triangle));
    assert(Math.abs(meeting(saved) - Number(time)) < 1e-6);
  }
});

test("a released picture can be dropped, and a broken file loses nothing", async (t) => {
  const user = await visit(t);
  /** @param {string} name @param {Buffer} bytes */
  const drop = async (name, bytes) => {
    const dataTransfer = await user.page.evaluateHandle((file) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(file.bytes)], file.name));
      return data;
    }, { name, bytes: [...bytes] });
    await user.page.dispatchEvent("main", "drop", { dataTransfer });
  };
  const before = await user.scene();
  await drop("broken.json", Buffer.from('{"bullet": '));
  await user.sees(/broken\.json: line 1/);
  assert.deepEqual((await user.scene()).target, before.target);

  const sample = join(ROOT, "src/tests/samples/figure.png");
  await drop("figure.png", readFileSync(sample));
  await user.page.waitForFunction(() => document.title.includes("figure.png"));
  assert.equal(meeting(await user.download(() => user.choose("save"))), meeting(sample));
});

test("text is pasted by its keys and from the menu", async (t) => {
  const user = await visit(t);
  const copy = (/** @type {string} */ text) => user.page.evaluate((what) => navigator.clipboard.writeText(what), text);
  await copy(JSON.stringify(TRIANGLE));
  await user.page.keyboard.press("Control+V");
  await user.sees(/ 5 px\/frame/);
  await copy(link("--set", "bullet.speed=7.25"));
  await user.choose("paste");
  await user.sees(/7\.25 px\/frame/);
});

test("every kind of figure downloads, and reopens natively if it carries its scene", async (t) => {
  const user = await visit(t, link(triangle));
  const save = async (/** @type {string} */ format) => {
    await user.click("export", "export.format", `export.format.${format}`, "export.size", "export.size.small");
    if (format === "gif") await user.fill("export.seconds", "1.5");
    return user.download(() => user.click("export.save"));
  };
  for (const format of ["png", "svg"]) assert.equal(meeting(await save(format)), 100);
  assert.match(execFileSync("pdftotext", [await save("pdf"), "-"], { encoding: "utf8" }), /target/);
  assert.equal(readFileSync(await save("gif")).toString("latin1", 0, 6), "GIF89a");
  execFileSync("unzip", ["-q", await save("frames"), "-d", join(scratch, "frames")]);
  assert.equal(meeting(execFileSync("sh", ["-c", "ls frames/* | tail -1"], { cwd: scratch, encoding: "utf8" }).trim()), 100);
});

test("a lesson's handout downloads", async (t) => {
  const user = await visit(t, link("aiming"));
  const path = await user.download(() => user.click("handout"));
  assert.match(execFileSync("pdfinfo", [path], { encoding: "utf8" }), /Pages: +\d/);
});
