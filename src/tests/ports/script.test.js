// A stranger's script in a link ends in a message, and the page goes on answering.
import { test } from "node:test";
import { link, visit } from "./harness.js";

/** @type {[string, RegExp][]} */
const STATEMENTS = [
  ["while true do end", /still running|Not finished/],
  ["local function f() return 1 + f() end f()", /calls itself/],
  ["local s = 'x' while true do s = s .. s end", /at most 512 bytes/],
  ["local a = {} for i = 1, 1e9 do a[i] = i end", /more than 256 KiB/],
  ["local function f(...) return f(1, ...) end f()", /at most 32 values/],
  ["local a = 1e308 while true do local b = a % 3e-308 end", /Not finished/],
  [`local x = ${"(".repeat(1000)}`, /Too many brackets/],
  ["return 0 / 0, 0", /NaN/],
  ["return {}", /must return/],
  ["os.exit()", /There is no “os” here/],
];

for (const [key, head] of [
  ["solver.script", "solve()"],
  ["target.script", "position(t)"],
])
  test(`each limit ends ${key} with its line, and the next link still runs`, async (t) => {
    const user = await visit(t);
    for (const [statement, words] of STATEMENTS) {
      await user.page.goto(link("--set", `${key}=function ${head}\n${statement}\nend`));
      await user.sees(words);
      await user.sees(/Line 2/);
    }
    await user.page.goto(link("--preset", "regula-falsi", "--set", "view.frame=1000"));
    await user.sees(/Hit after/);
  });
