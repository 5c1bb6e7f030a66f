import type { Driver } from './driver';
import { launchChromium, launchFirefox } from './puppeteer';
import { launchWebKit } from './webkit';

export const ENGINES: Record<string, (pixelRatio: number) => Promise<Driver>> = {
  chromium: launchChromium,
  firefox: launchFirefox,
  webkit: launchWebKit,
};
