// Run from the top of the repository.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-eval": "error" }, languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "tools/**", "**/*.mjs"], languageOptions: { globals: globals.node } },
];
