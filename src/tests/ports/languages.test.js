// The page's language: the browser's, a link's, and the user's own choice.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, link, PAGE, visit } from "./harness.js";

test("it follows the browser, then a link for one visit, and keeps only the user's choice", async (t) => {
  const user = await visit(t, PAGE, { locale: "de-AT" });
  const speaks = (/** @type {string} */ code) =>
    eventually(async () => assert.equal(await user.page.locator("html").getAttribute("lang"), code));
  const comeBack = async () => {
    await user.page.goto("about:blank");
    await user.page.goto(PAGE);
    await user.started();
  };
  await speaks("de");

  await user.page.goto(link("--preset", "sine", "--language", "es"));
  await speaks("es");
  await user.page.reload();
  await user.started();
  await speaks("es");
  await comeBack();
  await speaks("de");

  await user.choose("language.en");
  await speaks("en");
  assert.equal(await user.page.getByRole("tablist").first().getAttribute("aria-label"), "Views");
  await comeBack();
  await speaks("en");
});
