import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** Runs in the page, once axe is there. */
async function seriousFaults(): Promise<string[]> {
  const { violations } = await window.axe.run(document, { resultTypes: ['violations'] });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message}`));
}

/**
 * The serious faults that axe finds. Its builder sends the whole library twice for each analysis and
 * brings back every pass, which costs several times what the rules do, so it only puts axe in the page.
 */
export async function accessFaults(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await new AxeBuilder({ page }).withRules('html-has-lang').setLegacyMode().analyze();
  }
  return page.evaluate(seriousFaults);
}
