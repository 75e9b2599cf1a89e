// Run from the top of the repository, as src/scripts/test-ports does.
import js from "@eslint/js";
import globals from "globals";

const emscripten = ["mergeInto", "LibraryManager", "Module", "HEAPU8", "UTF8ToString", "stringToUTF8", "allocateUTF8"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["src/platform/web/page/*.js"],
    languageOptions: { globals: { ...globals.browser, createLeadshot: "readonly" } },
    // What users write is text, never markup.
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["src/platform/web/imports.js"],
    languageOptions: { globals: Object.fromEntries(emscripten.map((name) => [name, "readonly"])) },
  },
  { files: ["src/{scripts,tests}/**/*.{js,mjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
