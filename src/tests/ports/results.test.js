// Every preset's results, from the page's own WebAssembly under Node and from the Windows program
// under wine, against the native program's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { compileFunction } from "node:vm";
import { native, ROOT } from "./harness.js";
import { windows } from "./wine.js";

/** The C libraries' sines and logarithms differ in the last bit, and a search can magnify that. */
const TOLERANCE = 1e-9;

const glue = readFileSync(join(ROOT, "build-web/leadshot.js"), "utf8");
// The glue names the page's globals as it loads, though no command uses them.
const create = compileFunction(`${glue}; return createLeadshot`, ["document", "window"])();
const compiled = await WebAssembly.compile(readFileSync(join(ROOT, "build-web/leadshot.wasm")));

/** @param {string[]} words */
async function web(...words) {
  let printed = "";
  const program = await create({
    // To list its controls the app starts, and asks the page what is stored and preferred.
    host: { storage: { get: () => null, list: () => "" }, isApple: false, prefers: () => false, keepsChord: () => false },
    print: (/** @type {string} */ line) => (printed += `${line}\n`),
    instantiateWasm(/** @type {WebAssembly.Imports} */ imports, /** @type {(made: object) => void} */ take) {
      WebAssembly.instantiate(compiled, imports).then(take);
      return {};
    },
  });
  program.callMain(words);
  return printed;
}

/**
 * @param {unknown} actual
 * @param {unknown} expected
 * @param {string} place
 */
function assertAlike(actual, expected, place) {
  if (typeof actual === "number" && typeof expected === "number") {
    const allowed = TOLERANCE * Math.max(1, Math.abs(expected));
    assert(Math.abs(actual - expected) <= allowed, `${place} is ${actual}, not ${expected}`);
  } else if (actual instanceof Object && expected instanceof Object) {
    assert.deepEqual(Object.keys(actual), Object.keys(expected), place);
    for (const [key, value] of Object.entries(expected)) assertAlike(Reflect.get(actual, key), value, `${place}.${key}`);
  } else {
    assert.equal(actual, expected, `${place} is ${actual}, not ${expected}`);
  }
}

/** @type {{name: string}[]} */
const presets = JSON.parse(native("list", "presets", "--format", "json"));
assert(presets.length >= 65);

for (const [system, run] of Object.entries({ web, windows })) {
  for (const { name } of presets)
    test(`${system}: ${name}`, async () => {
      for (const command of [["solve"], ["simulate", "--frames", "300"]]) {
        const words = [...command, "--preset", name, "--format", "json"];
        assertAlike(JSON.parse(await run(...words)), JSON.parse(native(...words)), command[0]);
      }
    });

  test(`${system}: text arrives byte for byte, and the licences are inside`, async () => {
    assert.equal(await run("solve", "--preset", "opening"), native("solve", "--preset", "opening"));
    const licences = await run("list", "licences");
    for (const name of ["Inter", "DejaVu", "SDL_ttf", "FreeType", "libpng", "zlib", "cJSON", "cgif", "pixman", "cairo", "utf8proc", "Lua"])
      assert.match(licences, new RegExp(`==== .*${name}`));
    assert.match(licences, /Copyright .* Lua\.org, PUC-Rio/);
  });

  // A control is as wide as its words, and a number in a sentence stands where the words before it end.
  test(`${system}: text measures the same, so all is laid out alike`, async () => {
    for (const name of ["opening", "two-roots", "turret"]) {
      const words = ["list", "controls", "--preset", name, "--size", "1280x720", "--format", "json"];
      assertAlike(JSON.parse(await run(...words)), JSON.parse(native(...words)), name);
    }
  });
}
