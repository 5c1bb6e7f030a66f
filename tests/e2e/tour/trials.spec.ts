import { CATALOGUE } from '../../../src/content/catalogue';
import { printedIn } from '../../../src/play/printed';
import { plainCard, type DeckCard } from '../../../src/rules/cards/card';
import { paragraphOf } from '../../../src/text/sentences';
import type { Translator } from '../../../src/text/translator';
import { memoryStorage } from '../../support/storage';
import { expect, expectScreen, press } from '../game';
import { savedClimb, savedTrials, trialsAgainst } from '../saves';
import { tour } from './guide';

/** The cards with the longest rules and those with the longest names, upgraded. */
function wordiestCards(text: Translator, count: number, owners: RegExp): DeckCard[] {
  const cards = Object.values(CATALOGUE.cards)
    .filter(({ owner }) => owners.test(owner ?? 'tactic'))
    .map(({ id }) => ({ card_id: id, upgraded: true }));
  const longest = (wordsOf: (card: DeckCard) => string) =>
    cards.toSorted((a, b) => wordsOf(b).length - wordsOf(a).length).slice(0, count);
  return [
    ...longest((card) => paragraphOf(text, printedIn(CATALOGUE).card(card).effects)),
    ...longest((card) => text.name('card', card.card_id)),
  ];
}

tour('Trials', async ({ page, t, name, inspect, arrive, open, dialog }) => {
  await open(memoryStorage(), 'trials', 'class_select');
  await press(page, RegExp(`^${name('heroClass', 'warrior')}`));
  await press(page, t('trials.begin'));
  await arrive('ladder');
  await dialog(t('trials.abandon'));
  await press(page, t('trials.fight'));
  await arrive('duel');
  await dialog(t('duel.menu'));
  await open(savedTrials('job'), 'trials', 'job_select');
  await open(savedTrials('card'), 'trials', 'card_reward');
  await open(savedTrials('relic'), 'trials', 'relic_reward');
  await open(savedTrials('rest'), 'trials', 'rest');
  await press(page, RegExp(t('trials.rest.upgradeCard')));
  await inspect('the cards to upgrade');
  await page.locator('[data-card]:not([aria-disabled])').first().click();
  await inspect('an upgrade’s preview');
  await open(savedTrials('deed'), 'trials', 'deed');
  await open(savedTrials('anvil'), 'trials', 'anvil');
  await open(savedTrials('pedlar'), 'trials', 'pedlar');
  await open(savedTrials('wayside'), 'trials', 'wayside');
  await open(savedTrials('won'), 'trials', 'trial_result');
  await open(savedTrials('lost'), 'trials', 'trial_result');
});

tour('Trials at its most crowded', async ({ page, text, t, inspect, arrive, open, dialog }) => {
  const relics = Object.keys(CATALOGUE.relics).slice(0, 2);
  const anyCards = wordiestCards(text, 8, /./);
  await open(
    savedClimb(trialsAgainst('demon_throne', { relics, deck: anyCards })),
    'trials',
    'ladder',
  );
  await dialog(t('cards.pileTitle', { title: t('cards.deck'), count: anyCards.length }));

  const deck = wordiestCards(text, 3, /^(?!tactic)/);
  const potions = Object.keys(CATALOGUE.potions).slice(0, 3);
  await open(
    savedClimb(trialsAgainst('imp_circus', { relics, deck, potions })),
    'trials',
    'ladder',
  );
  await press(page, t('trials.fight'));
  await arrive('duel', 'four enemies');
  await press(page, t('duel.endTurn'));
  await expect(page.getByText(t('duel.turn', { turn: 2 }))).toBeVisible();
  await expect(page.locator('.duel-rise')).toHaveCount(0);
  await inspect('four enemies’ second turn');
  await press(page, t('duel.menu'));
  await press(page, t('duel.concede'));
  await press(page, t('duel.concede'));
  await expect(page.getByRole('button', { name: t('duel.continue') })).toBeVisible();
  await inspect('the verdict');
});

tour('a choice from a pile', async ({ page, t, inspect, open }) => {
  const attacks = Object.values(CATALOGUE.cards)
    .filter(({ owner, kind }) => owner === 'magician' && kind === 'attack')
    .slice(0, 8)
    .map(({ id }) => plainCard(id));
  const deck = [...attacks, ...Array.from({ length: 16 }, () => plainCard('Meditation'))];
  await open(savedClimb(trialsAgainst('goblin_pair', { deck })), 'trials', 'ladder');
  await press(page, t('trials.fight'));
  await expectScreen(page, 'duel');
  await page.locator('[data-card="Meditation"]').last().click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await inspect('a choice from a pile');
});
