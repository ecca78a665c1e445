// Reads code blocks from docs/hosting.md, so that tests run exactly what is documented.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** The first code block in docs/hosting.md that contains `text`. */
export const hostingDocSnippet = (text) => readFileSync(join(ROOT, "docs/hosting.md"), "utf8").split(/```\w*/).find((block, index) => index % 2 && block.includes(text));
