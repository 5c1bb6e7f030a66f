import type { Page } from '@playwright/test';
import type { Expedition } from '../../../src/rules/expedition/state';
import { loadTranslator, type Translator } from '../../../src/text/translator';
import { expect, expectScreen, press, test } from '../game';
import { accessFaults } from './accessFaults';
import { layoutFaults } from './layoutFaults';
import { skipFades } from '../reloading';
import { openWithSaves, savedRun, type Saves } from '../saves';

/** The tour moves on in this shape, so measuring it costs no resize. */
const LAPTOP = '1280x720';
/** English has the longer words, so it gets the smallest phone. Korean, by touch, gets the tablet. */
const SHAPES = { en: [LAPTOP, '667x375', '2560x1080'], ko: [LAPTOP, '844x390', '1024x768'] };

/** A folder. With it the tour is painted, and saves a picture of each place at each shape. */
const PICTURES = process.env.TOUR_PICTURES;
/** Shapes for both languages in place of their own, with commas. */
const CHOSEN_SHAPES = process.env.TOUR_SHAPES?.split(',');

/** So low that the game bakes its pictures once for all shapes. The layout does not depend on it. */
const UNPAINTED_DENSITY = 0.125;

/** The signs over a field take up to half a second to find their places after a resize. */
const SETTLING_MS = 700;
/** A busy machine may need that several times over. */
const MOST_LOOKS = 4;

export const inChapter = (index: number) => (run: Expedition) =>
  run.run_state.chapter_index === index;

function setShape(page: Page, shape: string) {
  const [width, height] = shape.split('x').map(Number);
  return page.setViewportSize({ width: width!, height: height! });
}

/** Runs in the page. The frame follows a resize late, and the field's camera later still. */
async function frameFollows(shape: string) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const frameShape = () => {
    const { width, height } = document.querySelector('[data-frame]')!.getBoundingClientRect();
    return `${Math.round(width)}x${Math.round(height)}`;
  };
  while (frameShape() !== shape) await nextFrame();
  await nextFrame();
}

/** Runs in the page. Between these calls it is laid out, but neither it nor the field is painted. */
function holdPainting(isHeld: boolean) {
  document.body.style.clipPath = isHeld ? 'inset(50%)' : '';
  for (const stage of window.Konva?.stages ?? []) stage.visible(!isHeld);
}

function guideOf(page: Page, text: Translator) {
  const shapes = CHOSEN_SHAPES ?? SHAPES[text.language];

  async function faultsAt(shape: string, place: string) {
    await setShape(page, shape);
    let faults = await page.evaluate(layoutFaults);
    for (let looks = 1; faults.length > 0 && looks < MOST_LOOKS; looks += 1) {
      await page.waitForTimeout(SETTLING_MS);
      faults = await page.evaluate(layoutFaults);
    }
    const file = `${place}-${shape}-${text.language}`.replace(/[^\p{L}\d-]+/gu, '_');
    if (PICTURES) await page.screenshot({ path: `${PICTURES}/${file}.png` });
    return faults.map((fault) => `${shape}: ${fault}`);
  }

  async function inspect(place: string) {
    await page.mouse.move(0, 0);
    const faults: string[] = [];
    if (!PICTURES) await page.evaluate(holdPainting, true);
    for (const shape of shapes) faults.push(...(await faultsAt(shape, place)));
    await setShape(page, LAPTOP);
    await page.evaluate(frameFollows, LAPTOP);
    await page.evaluate(holdPainting, false);
    // Roles and names are the same in both languages.
    if (text.language === 'en' && !PICTURES) faults.push(...(await accessFaults(page)));
    expect.soft([...new Set(faults)], place).toEqual([]);
  }

  async function arrive(screen: string, place = screen) {
    await expectScreen(page, screen);
    await inspect(place);
  }

  async function open(
    saves: Saves,
    mode: 'continue' | 'frontier' | 'trials',
    screen: string,
    place?: string,
  ) {
    await openWithSaves(page, saves, `?lang=${text.language}&seed=tour`);
    await press(page, text.t(`menu.${mode}`));
    await arrive(screen, place);
  }

  async function dialog(button: string | RegExp) {
    await press(page, button);
    await inspect(`the dialog of ${button}`);
    await press(page, text.t('common.close'));
  }

  async function tab(name: string) {
    await page.getByRole('radio', { name, exact: true }).click();
    await inspect(`the tab ${name}`);
  }

  const resume = (run: Expedition, screen: string, place?: string) =>
    open(savedRun(run), 'continue', screen, place);
  return { ...text, page, text, inspect, arrive, open, resume, dialog, tab };
}

/** Walks once in English with a mouse, and once in Korean on a touch screen. */
export function tour(title: string, walk: (guide: ReturnType<typeof guideOf>) => Promise<void>) {
  for (const language of ['en', 'ko'] as const) {
    test.describe(() => {
      test.describe.configure({ timeout: 600_000 });
      test.use({
        isPainted: Boolean(PICTURES),
        hasTouch: language === 'ko',
        deviceScaleFactor: PICTURES ? 1 : UNPAINTED_DENSITY,
      });
      test(`${title} can be read and reached, in ${language}`, async ({ context, page }) => {
        await skipFades(context);
        await walk(guideOf(page, await loadTranslator(language)));
      });
    });
  }
}
