// node pack.mjs BUILD_FOLDER: puts the program, its scripts and its notices into leadshot.html.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const built = (/** @type {string} */ name) => readFileSync(`${process.argv[2]}/${name}`);
const source = (/** @type {string} */ path) => readFileSync(new URL(`../../${path}`, import.meta.url));

const script = `${built("leadshot.js")}\n${built("page.js")}`;
/** @type {Record<string, string>} */
const parts = {
  script,
  hash: `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  // Packed first, since gzip finds few repeats in base64.
  program: gzipSync(built("leadshot.wasm"), { level: 9 }).toString("base64"),
  icon: source("assets/desktop/leadshot.svg").toString("base64"),
  licences: built("licences.txt").toString(),
};
for (const [name, part] of Object.entries(parts))
  if (/<\/script|<!--/i.test(part)) throw new Error(`The ${name} would end its element.`);

const page = source("platform/web/page/page.html").toString().replace(/{{(\w+)}}/g, (_, name) => parts[name]);
writeFileSync(`${process.argv[2]}/leadshot.html`, page);
