import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/rules/**/*.test.js"],
    isolate: false,
    testTimeout: 60_000,
    server: { deps: { external: [/bundled/] } },
  },
});
