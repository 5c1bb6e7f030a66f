import { expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { createDuel } from '../../src/rules/duel/duel';
import { createExpedition } from '../../src/rules/expedition/newExpedition';
import { heroesOf, ownedCards } from '../../src/rules/expedition/party';
import { newProgress } from '../../src/rules/frontier/progress';
import { stageSetupOf } from '../../src/rules/frontier/stageBattle';
import { duelSetupOf } from '../../src/rules/trials/ladder';
import { startRun } from '../../src/rules/trials/run';
import { trialsRun } from '../../src/save/trials';
import { after } from '../support/expedition';

it.each(Object.values(CATALOGUE.races))(
  'a $id brings its card within the party’s 14',
  ({ id, card }) => {
    const command = { type: 'setHero', heroId: 'hero_1', raceId: id, classId: 'assassin' } as const;
    const run = after(createExpedition(CATALOGUE, 'races'), command);
    const deck = heroesOf(run)[0].deck.map(({ card_id }) => card_id);
    expect(deck).toEqual(['Stab', 'Parry', 'PoisonedBlade', card]);
    expect(ownedCards(run)).toHaveLength(14);
  },
);

it('gives a climber the gift of its race, or of the class’s usual one, and the same deck', () => {
  const { race_id: _, ...released } = startRun(CATALOGUE, 'races', 'magician');
  const [usual, elf] = [released, { ...released, race_id: 'elf' }].map((saved) =>
    createDuel(CATALOGUE, duelSetupOf(CATALOGUE, trialsRun.parse(saved))),
  );
  expect([usual, elf].map(({ setup }) => setup.hero.race_id)).toEqual(['dwarf', 'elf']);
  expect(usual.state.hero.statuses).toMatchObject({ thorns: 1 });
  expect(elf.state.hero.statuses).toMatchObject({ dodge: 1 });
  expect(elf.setup.deck).toEqual(usual.setup.deck);
});

it('hastens a human’s spells in Frontier, and no other race’s', () => {
  const attempt = { stage_id: Object.keys(CATALOGUE.stages)[0], difficulty: 'normal', seed: 'a' };
  const hasHaste = (race_id: string) => {
    const progress = { ...newProgress(CATALOGUE), hero: { race_id, class_id: 'warrior' } };
    return stageSetupOf(CATALOGUE, progress, attempt).boons.some(
      ({ perks }) => perks.modifiers?.spellHaste,
    );
  };
  expect(Object.keys(CATALOGUE.races).filter(hasHaste)).toEqual(['human']);
});
