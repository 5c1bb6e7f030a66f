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

/** The headless shell is a third quicker. With none found, Playwright uses the one that it installs. */
export function findChromium() {
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return findProgram('CHROMIUM', names);
}
