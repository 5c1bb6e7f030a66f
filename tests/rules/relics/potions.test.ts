import { expect, test } from 'vitest';
import { spendPotions } from '../../../src/bots/potions/fieldPotions';
import { attack } from '../../../src/content/cards/operations';
import { CATALOGUE } from '../../../src/content/catalogue';
import { refusalOf } from '../../../src/rules/battle/simulation';
import { summaryOf } from '../../../src/rules/battle/summary';
import { centreOf } from '../../../src/rules/core/geometry';
import { applyCommand } from '../../../src/rules/duel/duel';
import { potionPriceOf, potionStockOf } from '../../../src/rules/expedition/belt';
import { refusalOf as runRefusalOf } from '../../../src/rules/expedition/expedition';
import { jobTrialSetupOf } from '../../../src/rules/expedition/jobs';
import { currentNode } from '../../../src/rules/expedition/position';
import type { Expedition } from '../../../src/rules/expedition/state';
import { duelOf as showdownDuelOf } from '../../../src/rules/showdown/showdown';
import { battleOf, engage, heroEntry, order, run, tile, wave } from '../../support/battle';
import { command, endTurn, foe, play } from '../../support/duel';
import { after, battleEnd, edited, reach } from '../../support/expedition';
import { duelUnder } from '../../support/madeUp';
import { bossSetup } from '../../support/showdown';

const IDS = Object.keys(CATALOGUE.potions);
const BELT = ['red_remedy', 'liquid_iron', 'january'];
const USE = { type: 'usePotion', pocket: 0 } as const;

function duelStory(potions: string[]) {
  const duel = duelUnder({}, Array<string>(12).fill('Hit'), [foe(200, [attack(9)])], {
    hp: 40,
    potions,
  });
  play(duel, 'Hit');
  applyCommand(duel, USE);
  play(duel, 'Hit');
  const { energy, hand } = duel.state.piles;
  const left = [energy, hand.length];
  endTurn(duel);
  return [left, duel.state.hero.hp, duel.state.foes[0]!.hp];
}

test.each(IDS)('%s changes how a duel goes', (id) => {
  expect(duelStory([id])).not.toEqual(duelStory([]));
});

function skirmish(potions: string[]) {
  const heroes = [heroEntry('human:warrior', tile(12, 11))];
  const cards = { tactics: [], relicPool: [] };
  const battle = battleOf({ potions, heroes, cards, waves: [wave([{ enemyId: 'dummy' }])] });
  engage(battle, tile(9, 11));
  battle.state.heroes[0]!.hp = 5;
  battle.state.base.hp = 100;
  return battle;
}

function fieldStory(potions: string[]) {
  const battle = skirmish(potions);
  if (potions.length > 0) order(battle, { ...USE, point: centreOf(tile(9, 11)) });
  run(battle, 70);
  const { base, heroes, enemies, soldiers, piles } = battle.state;
  const units = [base, ...heroes, ...enemies, ...soldiers];
  return [
    piles.energy,
    units.map(({ hp, block, statuses, stunnedUntil }) => ({ hp, block, statuses, stunnedUntil })),
  ];
}

test.each(IDS)('%s changes how a battle goes', (id) => {
  expect(fieldStory([id])).not.toEqual(fieldStory([]));
});

test('a used potion leaves its pocket empty, and does not come out of the battle', () => {
  const battle = skirmish(BELT);
  order(battle, USE);
  expect(refusalOf(battle, USE)).toBe('noPotion');
  expect(refusalOf(battle, { ...USE, pocket: -1 })).toBe('noPotion');
  order(battle, { type: 'giveUp' });
  expect(summaryOf(battle).potions).toEqual(BELT.slice(1));
});

test('none can be wasted before the first wave', () => {
  expect(refusalOf(battleOf({ potions: BELT }), USE)).toBe('potionMustWait');
});

test('one that is used in a showdown is gone from the field', () => {
  const battle = battleOf(bossSetup({ potions: BELT }));
  const [boss] = engage(battle);
  const showdown = { heroId: battle.state.heroes[0]!.id, bossId: boss!.id, moves: [] };
  battle.state.showdown = showdown;
  order(battle, { type: 'showdownMove', move: { type: 'usePotion', pocket: 1 } });
  while (!showdownDuelOf(battle, showdown).state.result) {
    order(battle, { type: 'showdownMove', move: { type: 'endTurn' } });
  }
  order(battle, { type: 'endShowdown', powerId: null });
  expect(battle.state.potions).toEqual(['red_remedy', null, 'january']);
});

test('a duel’s potion goes at the chosen enemy', () => {
  const duel = duelUnder({}, [], [foe(50), foe(50)], { potions: ['bottled_thunder'] });
  command(duel, { ...USE, targetId: 2 });
  expect(duel.state.foes.map(({ hp }) => hp < 50)).toEqual([false, true]);
});

function carrying(start: Expedition, potions: string[]) {
  return edited(start, (copy) => Object.assign(copy.run_state, { potions, gold: 500 }));
}

test('the belt goes into a job trial, and what is left comes back', () => {
  const trial = carrying(reach('route'), BELT);
  trial.run_state.pending = { kind: 'trial', hero_id: 'hero_1' };
  expect(jobTrialSetupOf(CATALOGUE, trial).potions).toEqual(BELT);
  const done = after(trial, { type: 'finishJobTrial', victory: false, potions: ['january'] });
  expect(done.run_state.potions).toEqual(['january']);
});

test('a boss’s potion waits beside a full belt, to be swapped in or left', () => {
  const fight = carrying(
    reach('battle', (each) => currentNode(each).node_type === 'mid_boss'),
    BELT,
  );
  const { spare_potion: found } = after(fight, battleEnd(fight)).run_state;
  const result = edited(
    carrying(reach('node_result'), BELT),
    (copy) => void (copy.run_state.spare_potion = found),
  );
  const swapped = after(result, { type: 'swapPotion', pocket: 1 });
  expect(IDS).toContain(found);
  expect(swapped.run_state).toMatchObject({ potions: BELT.with(1, found!), spare_potion: BELT[1] });
  expect(after(swapped, { type: 'proceed' }).run_state.spare_potion).toBeNull();
});

test('a village sells each of its potions once, and with a full belt only in place of another', () => {
  const village = carrying(reach('village'), BELT);
  const potionId = potionStockOf(CATALOGUE, village)[0]!;
  const buy = { type: 'buyPotion', potionId, replaces: 2 } as const;
  expect(runRefusalOf(CATALOGUE, village, { ...buy, replaces: null })).toBe('beltFull');
  expect(runRefusalOf(CATALOGUE, village, { ...buy, replaces: 3 })).toBe('noSuchChoice');
  const bought = after(village, buy);
  expect(bought.run_state.potions).toEqual(BELT.with(2, potionId));
  expect(bought.run_state.gold).toBe(500 - potionPriceOf(CATALOGUE, village, potionId));
  expect(runRefusalOf(CATALOGUE, bought, buy)).toBe('soldOut');
});

test('the skilled bot heals a hero who is nearly down, and keeps the potion otherwise', () => {
  const battle = skirmish(['red_remedy']);
  const hero = battle.state.heroes[0]!;
  expect(spendPotions(battle)).toEqual({ ...USE, targetId: hero.id });
  hero.hp = hero.maxHp;
  expect(spendPotions(battle)).toBeUndefined();
});
