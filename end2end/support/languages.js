// Reads the list of languages and their messages from locales/.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

const LOCALES = join(ROOT, "locales");

/** The tag of every language except English. */
export const LOCALE_TAGS = readdirSync(LOCALES).filter((name) => name !== "en" && !name.includes("."));

/**
 * Returns a message's text in one language. The message must be one line, with no arguments.
 * @param {string} tag
 * @param {string} key
 */
export function localeMessage(tag, key) {
  const files = readdirSync(join(LOCALES, tag), { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ftl") && !name.startsWith("course"));
  const lines = files.flatMap((name) => readFileSync(join(LOCALES, tag, name), "utf8").split("\n"));
  const line = lines.find((line) => line.startsWith(`${key} = `));
  if (!line) throw new Error(`${tag} has no message ${key}`);
  return line.slice(key.length + 3);
}
