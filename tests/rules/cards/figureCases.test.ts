import { expect, it } from 'vitest';
import { attack, block, give } from '../../../src/content/cards/operations';
import { handView } from '../../../src/play/battle/views/cardViews';
import { intentsOf, liveTextOf } from '../../../src/rules/duel/previews';
import type { Duel } from '../../../src/rules/duel/state';
import { loadTranslator } from '../../../src/text/translator';
import { battleOf, dummy, engage, heroEntry, only, order, tile, wave } from '../../support/battle';
import { duelOf, endTurn, foe, foeHp, held, play } from '../../support/duel';

const english = await loadTranslator('en');
const korean = await loadTranslator('ko');

const textOf = (duel: Duel, id: string) => liveTextOf(duel, held(duel, id)).map(english.phrase);
const intentOf = (duel: Duel) =>
  intentsOf(duel)[0]!.parts.flatMap(({ text }) => text.map(english.phrase));

it('keeps the fraction of a bonus to block, and swings all of that block', () => {
  const duel = duelOf(['IronBody+', 'IronBody+', 'HolyCharge'], [foe(100)], {
    relics: ['cracked_locket'],
  });
  play(duel, 'IronBody');
  expect(textOf(duel, 'IronBody')[0]).toBe('9 block');
  play(duel, 'IronBody');
  expect(duel.state.hero.block).toBe(17);
  duel.state.piles.energy = 3;
  play(duel, 'HolyCharge');
  expect(foeHp(duel)).toEqual([100 - 21]);
});

it('keeps the fraction of a bonus to small hits', () => {
  const duel = duelOf(Array(5).fill('Strafe'), [foe(200)], { relics: ['glass_heart'] });
  duel.state.piles.energy = 5;
  for (let time = 0; time < 5; time += 1) play(duel, 'Strafe');
  expect(foeHp(duel)).toEqual([200 - 5 * (4 + 4 + 4 + 4 + 5)]);
});

it.each([
  [[foe(100)], '9 damage to all enemies'],
  [[foe(100), foe(100)], '6–9 damage to all enemies'],
])('counts each enemy’s vulnerability in a sweep', (foes, words) => {
  const duel = duelOf(['MarkedShot', 'ThunderBolt'], foes);
  play(duel, 'MarkedShot');
  expect(textOf(duel, 'ThunderBolt')).toEqual([words]);
});

it('says how much of a draw will happen, and why', () => {
  expect(textOf(duelOf(Array(8).fill('Haste')), 'Haste')).toEqual(['draw 2 (room for 1)']);
  expect(textOf(duelOf(['Haste']), 'Haste')).toEqual(['draw 2 (none left)']);
});

it('doubles all of an Attack with focus, and lets dodge cancel only its hit', () => {
  const duel = duelOf(['IceSpear'], [foe(100)]);
  duel.state.foes[0]!.statuses.frozen = 1;
  duel.state.hero.statuses.focus = 1;
  duel.state.foes[0]!.statuses.dodge = 1;
  expect(textOf(duel, 'IceSpear')).toEqual([
    '24 damage (dodged)',
    'if the target is frozen: 40 damage',
  ]);
  play(duel, 'IceSpear');
  expect(foeHp(duel)).toEqual([60]);
});

it.each([
  [0, 8],
  [1, 16],
])('counts focus (%i) in what each detonated stack deals', (focus, each) => {
  const duel = duelOf(['FinalNotice'], [foe(100)]);
  duel.state.hero.statuses.focus = focus;
  expect(textOf(duel, 'FinalNotice')[1]).toContain(`for ${each} direct damage each`);
  play(duel, 'FinalNotice');
  expect(foeHp(duel)).toEqual([100 - 2 * each]);
});

it('shows only the parts of a move whose conditions will hold', () => {
  const move = [attack(30), attack(7, { when: 'targetWounded' }), block(4, { when: 'targetWeak' })];
  const duel = duelOf(['Slow'], [foe(100, move)], { hp: 70, maxHp: 200 });
  expect(intentOf(duel)).toEqual(['30 damage', '7 damage']);
  endTurn(duel);
  expect(duel.state.hero.hp).toBe(33);
  expect(
    intentOf(duelOf(['Slow'], [foe(100, [give('weak', 1, { when: 'selfWounded' })])])),
  ).toEqual(['waits']);
});

function magicianWith(deck: string[]) {
  const battle = battleOf(
    {
      heroes: [heroEntry('human:magician', tile(23, 14), deck)],
      waves: [wave([{ enemyId: 'warded' }, { enemyId: 'dummy' }])],
      cards: { tactics: [], relicPool: [] },
    },
    { enemies: [dummy({ id: 'warded', magicArmour: 40 })] },
  );
  return { battle, foes: engage(battle, tile(25, 14), tile(23, 16)) };
}

it.each([0, 1])('shows a card’s damage against the selected enemy (%i)', (index) => {
  const { battle, foes } = magicianWith(['EnergyBolt']);
  const targetId = foes[index]!.id;
  const [card] = handView(battle, { kind: 'enemy', unitId: targetId });
  const [hit] = only(
    order(battle, { type: 'playCard', pileCardId: card!.id, targetId }),
    'damaged',
  );
  expect(card!.effects.map(english.phrase)).toEqual([`${hit!.amount} damage`]);
});

it('leaves it to a card’s shape to say whom a sweep reaches', () => {
  const [card] = handView(magicianWith(['ThunderBolt']).battle);
  expect(english.phrase(card!.effects[0]!)).toMatch(/^\d+–\d+ damage$/);
});

it('names the card that a pick pushes out of a full hand', () => {
  const { battle } = magicianWith(Array(6).fill('EnergyBolt'));
  const { piles } = battle.state;
  const card = piles.hand[4];
  battle.state.pick = {
    waveIndex: 0,
    offers: [{ kind: 'card', card_id: 'Barrage', hero_id: null }],
  };
  expect(only(order(battle, { type: 'pick', offer: 0 }), 'cardDisplaced')).toEqual([
    { type: 'cardDisplaced', card },
  ]);
  expect(piles.draw.at(-1)).toBe(card);
});

it('has different Korean words for STR and for strength', () => {
  expect(korean.name('keyword', 'strength')).not.toContain(korean.name('stat', 'str'));
});
