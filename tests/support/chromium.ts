import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that this environment variable names, or else the first of these on the PATH. */
export function findProgram(variable: string, usualNames: string[]) {
  const chosen = process.env[variable];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = chosen ? [chosen] : usualNames;
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return onPath.find(existsSync) ?? chosen;
}

/** With none found, Playwright uses the one that it installs. */
export function findChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'chromium-headless-shell'];
  return findProgram('CHROMIUM', names);
}
