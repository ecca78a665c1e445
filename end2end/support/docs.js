import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** The hosting doc's block of code that has this text in it. */
export const hostingDocSnippet = (text) => readFileSync(join(ROOT, "docs/hosting.md"), "utf8").split(/```\w*/).find((block, index) => index % 2 && block.includes(text));
