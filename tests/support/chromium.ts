import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** `CHROMIUM`, or one on the PATH. With neither, Playwright uses the one that it installs. */
export function findChromium() {
  const names = process.env.CHROMIUM
    ? [process.env.CHROMIUM]
    : ['chromium', 'chromium-browser', 'google-chrome', 'chromium-headless-shell'];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return onPath.find(existsSync) ?? process.env.CHROMIUM;
}
