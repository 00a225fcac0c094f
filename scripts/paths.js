import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** BUILD_DIR moves the output, so that two builds of one checkout can run side by side. */
const output = path.resolve(process.env.BUILD_DIR ?? root);
export const dist = path.join(output, "dist");
export const build = path.join(output, "build");
