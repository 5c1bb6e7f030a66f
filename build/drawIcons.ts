import { chromium } from '@playwright/test';
import { toDataUrl } from '../src/art/kit/drawing.ts';
import { squareEmblem } from '../src/art/title/emblem.ts';
import { findChromium } from '../tests/support/chromium.ts';

/** `emblem` and `corner` are percentages of the side. A maskable icon may be cropped to a circle. */
const ICONS = [
  { name: 'icon', side: 192, emblem: 112, corner: 20 },
  { name: 'icon', side: 512, emblem: 112, corner: 20 },
  { name: 'maskable', side: 512, emblem: 80, corner: 0 },
];

const SUNBURST = 'repeating-conic-gradient(from 11.25deg, #c9362c 0 22.5deg, #dd4b35 0 45deg)';
const SHARPNESS = 8;

const browser = await chromium.launch({ executablePath: findChromium() });
for (const { name, side, emblem, corner } of ICONS) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`
    <style>
      div { position: fixed; inset: 0; overflow: hidden; border-radius: ${corner}%; background: ${SUNBURST}; }
      img { position: absolute; left: 50%; top: 51%; translate: -50% -50%; width: ${emblem}%; }
    </style>
    <div><img src="${toDataUrl(squareEmblem(), SHARPNESS)}"></div>`);
  await page.screenshot({ path: `public/icons/${name}-${side}.png`, omitBackground: true });
}
await browser.close();
