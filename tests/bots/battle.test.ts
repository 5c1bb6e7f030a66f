import { describe, expect, it } from 'vitest';
import { IDLE_POLICY, wagonPolicy } from '../../src/bots/battle/battleBots';
import { playBattle } from '../../src/bots/battle/playBattle';
import type { System } from '../../src/bots/bot';
import { CATALOGUE } from '../../src/content/catalogue';
import type { BattleSetup } from '../../src/rules/battle/setup';
import { heroEntry, setupOf, tile, wave } from '../support/battle';

const play = (setup: BattleSetup, without?: System) =>
  playBattle(CATALOGUE, setup, wagonPolicy('skilled', setup.seed, { without }));

describe('the battle driver', () => {
  it('fails loudly on a battle that never ends', () => {
    expect(() => playBattle(CATALOGUE, setupOf(), () => undefined)).toThrow('had still not ended');
  });

  it('fails loudly on a refused command', () => {
    expect(() => playBattle(CATALOGUE, setupOf(), () => ({ type: 'sell', slot: 0 }))).toThrow(
      'noTower',
    );
  });

  it('has the idle bot start the first wave, take the first pick and do nothing else', () => {
    const waves = [wave([{ lane: 1 }]), wave([{ lane: 1 }])];
    const heroes = [heroEntry('human:warrior', tile(23, 11))];
    const setup = setupOf({ waves, heroes, cards: { tactics: [], relicPool: [] } });
    const { log } = playBattle(CATALOGUE, setup, IDLE_POLICY);
    expect(log.map(({ command }) => command)).toEqual([
      { type: 'callWave' },
      { type: 'pick', offer: 0 },
    ]);
  });
});

describe('the skilled bot', () => {
  it('goes out to a siege beast that would shell the wagon from out of reach', () => {
    const setup = setupOf({ waves: [wave([{ enemyId: 'siege_beast' }])] });
    expect(play(setup).summary.victory).toBe(true);
    expect(play(setup, 'movement').summary.reason).toBe('wagon_destroyed');
  });

  it('steps out of a boss’s telegraphs', () => {
    const setup = setupOf({
      waves: [wave([{ enemyId: 'ember_drake', lane: 1 }], { boss: true })],
      heroes: [heroEntry('human:warrior', tile(23, 11), [], 12)],
      shop: null,
      enemyScale: { hp: 100, damage: 50, gold: 0, exp: 0 },
    });
    const healthAfter = (without?: System) =>
      play(setup, without).summary.heroes[0]!.current_health;
    expect(healthAfter()).toBeGreaterThan(healthAfter('movement'));
  });

  it.each([
    ['cards', ['playCard', 'discard']],
    ['towers', ['build', 'upgrade', 'buyAbility']],
    ['equipment', ['buy', 'reroll']],
    ['movement', ['move']],
  ] as const)('uses %s unless it is denied them', (system, types) => {
    const setup = setupOf({
      gold: 1500,
      waves: [wave([{ enemyId: 'orc', count: 8 }])],
      heroes: [heroEntry('human:warrior', tile(23, 14), ['PowerStrike', 'IronBody'])],
      cards: { tactics: [], relicPool: [] },
    });
    const uses = (without?: System) =>
      play(setup, without).log.some(({ command }) => types.some((type) => type === command.type));
    expect([uses(), uses(system)]).toEqual([true, false]);
  });
});
