import { storeLegends } from '../../../src/save/legends';
import { after } from '../../support/expedition';
import {
  atLegendRecruit,
  fallenLegends,
  isAtShade,
  walkUntil,
  withLegends,
} from '../../support/legends';
import { memoryStorage } from '../../support/storage';
import { expectScreen, press } from '../game';
import { openWithSaves } from '../saves';
import { inChapter, tour } from './guide';

tour('the legends', async ({ page, t, language, resume, inspect }) => {
  const legends = fallenLegends();
  const met = walkUntil(withLegends(legends), (run) => isAtShade(run) && inChapter(0)(run));
  await resume(met, 'node_resolve', 'a shade');
  await resume(after(met, { type: 'chooseEvent', choiceId: 'duel' }), 'duel', 'a shade’s duel');
  const recruit = atLegendRecruit(legends);
  const isAtEvent = recruit.run_state.history.route.at(-1)?.node_type === 'event';
  await resume(recruit, isAtEvent ? 'node_resolve' : 'battle_reward', 'a legend who would join');

  const saves = memoryStorage();
  const victors = legends.map((each) => ({
    ...each,
    legend_id: `${each.legend_id} won`,
    ending: { ...each.ending, defeat: null },
  }));
  storeLegends(saves, [...legends, ...victors]);
  await openWithSaves(page, saves, `?lang=${language}`);
  await press(page, t('menu.hall'));
  await expectScreen(page, 'hall');
  await page.getByText(t('legend.title'), { exact: true }).click();
  await inspect('the Hall’s legends');
});
