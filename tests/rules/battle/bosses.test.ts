import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import type { Battle } from '../../../src/rules/battle/battle';
import {
  arenaBossOf,
  bossFightOf,
  gripOnCard,
  heldGripOf,
} from '../../../src/rules/battle/bosses/fight';
import { breakPower } from '../../../src/rules/battle/bosses/powers';
import { ticksOf } from '../../../src/rules/battle/clock';
import { covers } from '../../../src/rules/battle/combat/areas';
import { refusalOf } from '../../../src/rules/battle/simulation';
import { placeAt, positionOf } from '../../../src/rules/battle/units';
import { tileAt, TILE_UNITS } from '../../../src/rules/core/geometry';
import { sumOf } from '../../../src/rules/core/numbers';
import { battleOf, only, order, run, tile, wave } from '../../support/battle';
import { againstBoss } from '../../support/bosses';

const BOSSES = Object.values(CATALOGUE.enemies).filter(({ boss }) => boss);

function begun(bossId: string, own = {}) {
  const battle = battleOf(againstBoss(bossId, own));
  order(battle, { type: 'build', slot: 2, towerId: firstArcher() });
  order(battle, { type: 'callWave' });
  return battle;
}

function firstArcher() {
  return Object.values(CATALOGUE.towers).find(
    ({ kind, level }) => kind === 'archer' && level === 1,
  )!.id;
}

/** A battle at the tick on which its boss's grip bites. */
function gripped(bossId: string, own = {}) {
  const battle = begun(bossId, own);
  run(battle, ticksOf(30), () => heldGripOf(battle) !== undefined);
  const grip = heldGripOf(battle)!;
  const { heroes } = battle.state;
  const victim = heroes.find(({ id }) => id === grip.victimId)!;
  const friend = heroes.find(({ id }) => id !== grip.victimId)!;
  return { battle, state: battle.state, grip, victim, friend, boss: arenaBossOf(battle)! };
}

function untilReleased(battle: Battle, seconds = 12) {
  const events = run(battle, ticksOf(seconds), () => !bossFightOf(battle)!.grip);
  expect(only(events, 'gripReleased')).toHaveLength(1);
}

/** Finishes off the grip's anchor with a hero's own attack. */
function breakAnchor({ battle, grip, friend }: ReturnType<typeof gripped>) {
  const anchor = battle.units.get(grip.anchorId!)!;
  anchor.hp = 1;
  placeAt(friend, anchor);
  friend.targetId = anchor.id;
  untilReleased(battle, 4);
}

function sendToSpot({ battle, grip, friend }: ReturnType<typeof gripped>) {
  order(battle, { type: 'move', unitId: friend.id, tile: tileAt(grip.spot) });
}

const heldCards = (battle: Battle) =>
  battle.state.piles.hand.filter((card) => gripOnCard(battle, card));

it('gives each of eleven bosses three powers, and a grip that no other has', () => {
  expect(BOSSES.map(({ powers }) => powers.length)).toEqual(Array(11).fill(3));
  expect(new Set(BOSSES.map(({ powers }) => powers[0]!.grip!.kind)).size).toBe(11);
});

it.each(BOSSES)(
  '$id warns of all three powers, and uses none once they are broken',
  ({ id, powers }) => {
    const battle = begun(id);
    const ids = powers.map((power) => power.id);
    const events = run(battle, ticksOf(30));
    expect(new Set(only(events, 'powerUsed').map(({ powerId }) => powerId))).toEqual(new Set(ids));
    for (const powerId of ids) breakPower(battle, arenaBossOf(battle)!, powerId);
    expect(bossFightOf(battle)!.grip).toBeNull();
    expect(battle.state.areas.filter(({ kind }) => kind === 'warning')).toEqual([]);
    expect(only(run(battle, ticksOf(22)), 'powerUsed')).toEqual([]);
  },
);

describe('a grip', () => {
  it('routs a lone hero until a friend is beside it', () => {
    const { battle, victim, friend } = gripped('alpha_wolf');
    const move = { type: 'move', unitId: victim.id, tile: tile(5, 5) } as const;
    expect(refusalOf(battle, move)).toBe('heroHeld');
    expect(victim.path).not.toEqual([]);
    placeAt(friend, victim);
    untilReleased(battle, 1);
    expect(refusalOf(battle, move)).toBeUndefined();
  });

  it('leaves a hero without attacks until the runner is caught', () => {
    const fight = gripped('bandit_queen');
    const attackers = only(run(fight.battle, ticksOf(3)), 'attacked').map(({ unitId }) => unitId);
    expect(attackers).not.toContain(fight.victim.id);
    expect(heldCards(fight.battle)).not.toEqual([]);
    expect(heldCards(fight.battle).map(({ card_id }) => card_id)).not.toContain('MagicGuard');
    breakAnchor(fight);
    expect(heldCards(fight.battle)).toEqual([]);
  });

  it('throws a tower, which a hero puts back', () => {
    const fight = gripped('ogre_king');
    const tower = fight.state.towers[0]!;
    const plot = fight.grip.journey!.from;
    order(fight.battle, { type: 'move', unitId: fight.state.heroes[0]!.id, tile: tile(10, 19) });
    order(fight.battle, { type: 'move', unitId: fight.state.heroes[1]!.id, tile: tile(30, 19) });
    run(fight.battle, ticksOf(3));
    expect(positionOf(tower)).not.toEqual(plot);
    sendToSpot(fight);
    untilReleased(fight.battle);
    expect(positionOf(tower)).toEqual(plot);
  });

  it('plants thorns that hurt until they are discarded', () => {
    const { battle, friend } = gripped('elder_treant');
    const pricks = (seconds: number) =>
      only(run(battle, ticksOf(seconds)), 'damaged').filter(
        ({ targetId, amount }) =>
          targetId === friend.id && amount === Math.floor(friend.maxHp / 100),
      );
    const pileCardId = heldCards(battle)[0]!.id;
    expect(refusalOf(battle, { type: 'playCard', pileCardId })).toBe('cardHeld');
    expect(pricks(1)).toHaveLength(1);
    order(battle, { type: 'discard', pileCardId });
    expect(pricks(2)).toEqual([]);
  });

  it('swallows energy, which is coughed up and fetched', () => {
    const fight = gripped('frost_troll');
    const { piles } = fight.state;
    expect(piles.energy).toBe(1);
    fight.boss.hp = Math.floor(fight.boss.hp * 0.95);
    run(fight.battle, 1);
    placeAt(fight.friend, fight.grip.spot);
    untilReleased(fight.battle, 1);
    expect(piles.energy).toBe(3);
  });

  it('cocoons a hero until it is cut free', () => {
    const fight = gripped('spider_matriarch');
    const move = { type: 'move', unitId: fight.victim.id, tile: tile(5, 5) } as const;
    expect(refusalOf(fight.battle, move)).toBe('heroHeld');
    breakAnchor(fight);
    expect(refusalOf(fight.battle, move)).toBeUndefined();
  });

  it('freezes three cards until the heart is broken', () => {
    const fight = gripped('lich_queen');
    const refusals = heldCards(fight.battle).map(({ id }) =>
      refusalOf(fight.battle, { type: 'discard', pileCardId: id }),
    );
    expect(refusals).toEqual(['cardHeld', 'cardHeld', 'cardHeld']);
    breakAnchor(fight);
    expect(heldCards(fight.battle)).toEqual([]);
  });

  it('floods all but the dry ground, and ebbs', () => {
    const { battle, state, grip } = gripped('drowned_admiral');
    const water = state.areas.find(({ kind }) => kind === 'zone')!;
    expect([covers(water, state.base), covers(water, grip.spot)]).toEqual([true, false]);
    untilReleased(battle);
    run(battle, 2);
    expect(state.areas).not.toContain(water);
  });

  it('hoards the gold as armour until the heap is broken', () => {
    const fight = gripped('ember_drake');
    const { taken } = fight.grip;
    expect([fight.state.gold, fight.boss.modifiers.damageTaken]).toEqual([0, -80]);
    breakAnchor(fight);
    expect(taken).toBeGreaterThan(0);
    expect(fight.state.gold).toBe(taken);
  });

  it('takes the hoard off the income only until it is won back', () => {
    const fight = gripped('ember_drake');
    const { taken } = fight.grip;
    const income = () => sumOf(fight.battle.tally.kpi.GoldIncomePerWave, Number);
    const whileHoarded = income();
    breakAnchor(fight);
    expect(taken).toBeGreaterThan(0);
    expect(income()).toBe(whileHoarded + taken);
  });

  it('jams the towers until the valve is turned', () => {
    const fight = gripped('forge_colossus');
    run(fight.battle, 1);
    expect(fight.state.towers[0]!.stunnedUntil).toBeGreaterThanOrEqual(fight.state.tick);
    sendToSpot(fight);
    untilReleased(fight.battle);
    expect(fight.state.base.hp).toBeLessThan(500);
  });

  it('burns the wagon faster the longer the valve is ignored', () => {
    const { battle } = gripped('forge_colossus');
    const burns = only(run(battle, ticksOf(12)), 'baseHurt').map(({ amount }) => amount);
    expect(burns.at(-1)).toBe(3 * burns[0]!);
  });

  it('drags the wagon into the chasm if the chain is not cut', () => {
    const { battle, state } = gripped('demon_king');
    const events = run(battle, ticksOf(15), () => !heldGripOf(battle));
    expect(tileAt(state.base)).toEqual(tile(30, 11));
    expect(only(events, 'baseHurt').at(-1)!.amount).toBe(200);
  });

  it('lets the wagon roll back once the chain is cut', () => {
    const fight = gripped('demon_king');
    run(fight.battle, ticksOf(4));
    breakAnchor(fight);
    run(fight.battle, ticksOf(4));
    expect(tileAt(fight.state.base)).toEqual(tile(20, 11));
  });
});

it('ends with the boss, which gives back what it held, whatever waves are left', () => {
  const waves = [
    wave([{ enemyId: 'ember_drake' }, { enemyId: 'dummy' }], { boss: true }),
    wave([{}]),
  ];
  const { battle, state, boss, grip } = gripped('ember_drake', { waves });
  boss.hp = 1;
  const attack = state.piles.hand.find(({ card_id }) => card_id !== 'MagicGuard')!;
  placeAt(battle.units.get(attack.ownerId!)!, { x: boss.x - TILE_UNITS, y: boss.y });
  const events = order(battle, { type: 'playCard', pileCardId: attack.id, targetId: boss.id });
  expect(only(events, 'bossFell')).toHaveLength(1);
  expect([state.result?.victory, state.gold]).toEqual([true, grip.taken]);
});

it('brings the next escort and its pick without a break', () => {
  const battle = begun('alpha_wolf', { waves: [wave([{ enemyId: 'alpha_wolf' }]), wave([{}])] });
  run(battle, ticksOf(31));
  expect([battle.state.phase, battle.state.pick?.waveIndex]).toEqual(['waveRunning', 1]);
});

it.each(BOSSES)('$id does not stall a party that stands still', ({ id }) => {
  const battle = begun(id, {
    pacing: { breakSeconds: 6, enrageSeconds: 5, bossEnrageSeconds: 10 },
    enemyScale: { hp: 100, bossHp: 100_000, damage: 100, gold: 0, exp: 0 },
  });
  run(battle, ticksOf(90), () => battle.state.result !== null);
  expect(battle.state.result?.victory).toBe(false);
});
