import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

/** Forbids the given files to import from the given folders: imports point one way (docs/architecture.md). */
const layer = (files, folders) => ({
  files,
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [{ regex: `^\\..*/(${folders.join("|")})/`, message: "Imports point one way." }] },
    ],
  },
});

const aboveCatalog = ["bot", "import", "foundry", "cli", "\\.\\./table"];
const aboveRules = ["catalog", ...aboveCatalog];
const hostGlobals = ["game", "foundry", "canvas", "ui", "CONFIG", "CONST", "Hooks", "window", "document"];

export default defineConfig(
  globalIgnores(["dist", "build", "test-results"]),
  js.configs.recommended,
  ts.configs.strict,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["src/**/*.ts", "table/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      eqeqeq: "error",
    },
  },
  { files: ["test/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
  layer(["src/rules/core/**"], ["battletech", "flames-of-war", ...aboveRules]),
  layer(["src/rules/battletech/**"], ["flames-of-war", ...aboveRules]),
  layer(["src/rules/flames-of-war/**"], ["battletech", ...aboveRules]),
  layer(["src/catalog/**"], aboveCatalog),
  layer(["src/import/**"], ["bot", "foundry", "cli", "\\.\\./table"]),
  layer(["src/bot/**"], ["import", "foundry", "cli", "\\.\\./table"]),
  layer(["src/foundry/**"], ["cli", "\\.\\./\\.\\./table"]),
  layer(["src/cli/**"], ["foundry", "\\.\\./table"]),
  layer(["table/**"], ["src"]),
  {
    files: ["src/{rules,catalog,import,bot}/**"],
    rules: {
      "no-restricted-globals": ["error", ...hostGlobals, "Date", "performance"],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Dice are passed in." }],
    },
  },
);
