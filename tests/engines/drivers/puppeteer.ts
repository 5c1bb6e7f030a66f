import { launch, type LaunchOptions } from 'puppeteer-core';
import { findChromium, findProgram } from '../../support/chromium';
import { VIEWPORT, type Driver } from './driver';

/** Puppeteer turns off updates, telemetry and safe browsing. These are the rest of what calls home. */
const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.topsites.contile.enabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.blocklist.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // With no names looked up, nothing is left to reach but the game's own address.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
};

/** Besides Puppeteer's own `--disable-background-networking` and `--disable-sync`. */
const QUIET_CHROMIUM = [
  '--disable-component-update',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

async function drive(options: LaunchOptions, pixelRatio: number): Promise<Driver> {
  const defaultViewport = { ...VIEWPORT, deviceScaleFactor: pixelRatio };
  const browser = await launch({ ...options, defaultViewport, timeout: 120_000 });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const { mouse } = page;
  return {
    goto: async (url) => void (await page.goto(url)),
    evaluate: (script) => page.evaluate(script),
    move: ({ x, y }) => mouse.move(x, y),
    async stroke([first, ...rest], button) {
      await mouse.move(first!.x, first!.y);
      await mouse.down({ button });
      for (const { x, y } of rest) await mouse.move(x, y);
      await mouse.up({ button });
    },
    key: (key) => page.keyboard.press(key),
    chooseFile: async (path) => (await page.$('input[type=file]'))!.uploadFile(path),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

export function launchChromium(pixelRatio: number) {
  // Chromium does not start as root with its sandbox on.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const args = [...QUIET_CHROMIUM, ...asRoot];
  return drive({ executablePath: findChromium(), args }, pixelRatio);
}

export function launchFirefox(pixelRatio: number, preferences = {}) {
  const executablePath = findProgram('FIREFOX', ['firefox-esr', 'firefox']);
  if (!executablePath) throw new Error('Firefox is not on the PATH. Install it, or set FIREFOX.');
  const extraPrefsFirefox = { ...QUIET_FIREFOX, ...preferences };
  return drive({ browser: 'firefox', executablePath, extraPrefsFirefox }, pixelRatio);
}
