import { CATALOGUE } from '../../../src/content/catalogue';
import { oathsFor } from '../../../src/rules/run/oaths';
import { writeLink } from '../../../src/save/sharedLink';
import { openGame, press } from '../game';
import { tour } from './guide';

const hero = { name: 'W'.repeat(40), race: 'demon', class: 'magician' };
const LINK = writeLink({
  kind: 'expedition',
  seed: 'tour',
  difficulty: 'normal',
  oaths: oathsFor(CATALOGUE, 'expedition').map(({ id }) => id),
  party: [hero, hero, hero],
});

tour('oaths, the daily road and links', async ({ page, t, language, arrive, dialog }) => {
  await page.goto(`/?lang=${language}&road=${LINK.slice(0, 30)}`);
  await page.getByRole('alert').waitFor();
  await arrive('shared_link', 'a link that is cut short');
  await page.goto(`/?lang=${language}&road=${LINK}&beat=123456`);
  await page.getByRole('button', { name: t('daily.setOut') }).waitFor();
  await arrive('shared_link');
  await press(page, t('daily.setOut'));
  await dialog(RegExp(`^${t('oaths.title')}:`));
  await press(page, t('run.prep.march'));
  await dialog(t('share.button'));
  await openGame(page, `?lang=${language}`);
  await press(page, RegExp(`^${t('menu.daily.title')}`));
  await page.getByRole('button', { name: t('daily.setOut') }).waitFor();
  await arrive('daily');
});
