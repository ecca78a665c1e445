// Finds the Chromium that the tests and benchmarks run in.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Launch options for `$CHROMIUM`, or else for the first Chromium on PATH. */
export function launchOptions() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return { executablePath: process.env.CHROMIUM ?? candidates.find((path) => existsSync(path)) };
}
