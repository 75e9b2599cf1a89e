// The Windows program, under wine.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { eventually, native, ROOT, scratch } from "./harness.js";
import { EXE, PREFIX, startWindow, windows, wine } from "./wine.js";

const run = (/** @type {string} */ program, /** @type {(string | number)[]} */ ...words) =>
  execFileSync(program, words.map(String), { encoding: "utf8", maxBuffer: 1 << 26, timeout: 120_000 });
const speedIn = (/** @type {string} */ path) => JSON.parse(readFileSync(join(scratch, path), "utf8")).bullet.speed;

test("it is one file, with an icon and no console, that needs only Windows", () => {
  const headers = run("x86_64-w64-mingw32-objdump", "-p", EXE);
  assert.match(headers, /Subsystem.*Windows GUI/);
  const system = /^(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm)$/i;
  for (const [, library] of headers.matchAll(/DLL Name: (.*)\.dll/gi)) assert.match(library, system);
  assert.match(run("wrestool", "-l", EXE), /group_icon/);
});

test("paths in any script work, on a drive and on a share", (t) => {
  const folder = "José Ελένη 教室";
  mkdirSync(join(scratch, folder));
  // Wine looks here for drives and shares.
  const places = ["dosdevices/q:", "dosdevices/unc/school/maths"].map((place) => join(PREFIX, place));
  mkdirSync(join(PREFIX, "dosdevices/unc/school"), { recursive: true });
  for (const place of places) {
    rmSync(place, { force: true });
    symlinkSync(scratch, place);
    t.after(() => rmSync(place));
  }
  for (const start of ["", "Q:\\", "q:/", "\\\\school\\maths\\"]) {
    const path = `${start}${folder}\\рисунок.png`;
    const words = ["--preset", "sine", "--set", `bullet.speed=${7 + start.length}`];
    windows("render", ...words, "--size", "400x300", "-o", path);
    assert.equal(native("solve", join(folder, "рисунок.png")), native("solve", ...words));
    assert.equal(windows("solve", path), native("solve", ...words));
  }
  windows("render", "--size", "320x180", "--step", "0", "-o", `${folder}\\f-##.png`);
  assert.deepEqual(readdirSync(join(scratch, folder)).filter((name) => !/^f-\d\d\.png$/.test(name)), ["рисунок.png"]);
  assert.throws(() => windows("solve", "Q:\\教室.json"), { status: 2, message: /教室\.json: .*no such file/ });
});

test("the command prompt can redirect what it prints", () => {
  wine("cmd", "/c", `Z:${EXE.replaceAll("/", "\\")} solve > solved.txt`);
  assert.equal(readFileSync(join(scratch, "solved.txt"), "utf8"), native("solve"));
});

test("it expands wildcards, and marks a folder", () => {
  const samples = join(ROOT, "src/tests/samples");
  mkdirSync(join(scratch, "handed-in"));
  copyFileSync(join(samples, "homework.json"), join(scratch, "homework.json"));
  copyFileSync(join(samples, "handin.txt"), join(scratch, "handed-in/Élodie 教室.txt"));
  const marks = native("marks", "homework.json", join(samples, "handin.txt"));
  for (const files of ["handed-in/*.txt", "handed-in\\*.txt", "handed-in", "handed-in\\"])
    assert.equal(windows("marks", "homework.json", files), marks);
  // A star that matches no file is left as it is.
  assert.equal(windows("solve", "--set", "bullet.speed=2*4"), native("solve", "--set", "bullet.speed=8"));
});

test("only PowerShell is told that the output is UTF-8, and only where that matters", () => {
  for (const shell of ["PowerShell.exe", "other.exe"])
    run("x86_64-w64-mingw32-gcc-posix", "-x", "c", join(ROOT, "src/tests/ports/piping.c.in"), "-o", join(scratch, shell));
  const piped = (/** @type {string} */ shell, /** @type {string} */ command) => wine(join(scratch, shell), EXE, command);
  assert.match(native("solve"), /°/);
  assert.equal(piped("PowerShell.exe", "solve"), `\uFEFF${native("solve")}`);
  assert.equal(piped("PowerShell.exe", "cases"), native("cases"));
  assert.equal(piped("other.exe", "solve"), native("solve"));
});

test("a real window takes a drag and typing, saves and quits", async (t) => {
  writeFileSync(join(scratch, "été.json"), '{"view": {"step": 0}}');
  const words = ["été.json", "--size", "1280x800"];
  /** @type {{name: string, x: number, y: number, width: number, height: number}[]} */
  const controls = JSON.parse(windows("list", "controls", ...words, "--format", "json"));
  const program = startWindow(...words);
  t.after(() => program.kill());
  // A search fails if any window closes while it looks, as SDL's first ones do.
  const window = await eventually(async () => run("xdotool", "search", "--onlyvisible", "--name", "json - leadshot").trim());
  const pointAt = (/** @type {string} */ control) => {
    const { x, y, width, height } = controls.find(({ name }) => name === control) ?? assert.fail(control);
    run("xdotool", "mousemove", "--window", window, x + (width >> 1), y + (height >> 1), "sleep", 0.3);
  };
  run("xdotool", "windowfocus", "--sync", window);
  pointAt("handle.target");
  run("xdotool", "mousedown", 1, "sleep", 0.3, "mousemove_relative", "--", -60, 0, "sleep", 0.3, "mouseup", 1);
  pointAt("field.bullet.speed");
  run("xdotool", "click", 1, "sleep", 0.5, "type", "7.5");
  run("xdotool", "key", "Return", "ctrl+s");
  await eventually(async () => assert.equal(speedIn("été.json"), 7.5));
  assert(JSON.parse(readFileSync(join(scratch, "été.json"), "utf8")).target.x < 290);
  run("xdotool", "key", "F12");
  await eventually(async () => assert(existsSync(join(scratch, "leadshot-001.png"))));
  run("xdotool", "key", "ctrl+q");
  assert.deepEqual(await once(program, "exit"), [0, null]);
});
