import type { Page } from "playwright-core";
import { build } from "vite";

/** Bundles a module of the source and loads it into a tab as `globalThis.injected`, for what the API does not reach. */
export async function inject(page: Page, entry: string) {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, minify: false, target: "es2023", lib: { entry, formats: ["iife"], name: "injected" } },
  })) as { output: { code: string }[] }[];
  await page.addScriptTag({ content: output[0].code });
}
