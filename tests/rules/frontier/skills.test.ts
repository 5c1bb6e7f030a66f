import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { ticksOf } from '../../../src/rules/battle/clock';
import { cooldownTicksOf } from '../../../src/rules/battle/orders/cardOrders';
import { refusalOf } from '../../../src/rules/battle/simulation';
import { stageSetupOf } from '../../../src/rules/frontier/stageBattle';
import { battleOf, dummy, engage, only, order, PLAIN, run, tile, wave } from '../../support/battle';
import { attemptAt, progressWith } from '../../support/frontier';

/** A stage's rules on open ground, with one enemy beside the hero and one a little way off. */
function skirmish(class_id: string, foe = dummy()) {
  const progress = progressWith({ hero: { race_id: 'human', class_id } });
  const setup = stageSetupOf(CATALOGUE, progress, attemptAt('meadow_road'));
  const battle = battleOf(
    {
      ...setup,
      mapId: PLAIN.id,
      heroes: setup.heroes.map((entry) => ({ ...entry, tile: tile(4, 11) })),
      waves: [
        wave([{ enemyId: 'dummy', count: 2, interval: 0 }]),
        wave([{ enemyId: 'dummy' }], { index: 1 }),
      ],
    },
    { enemies: [foe] },
  );
  const [near] = engage(battle, tile(3, 11), tile(2, 11));
  const cast = (skillId: string) => order(battle, { type: 'cast', skillId, targetId: near!.id });
  const waitOf = (id: string) =>
    battle.state.skills.find(({ skillId }) => skillId === id)!.ticksLeft;
  return { battle, near: near!, hero: battle.state.heroes[0]!, cast, waitOf };
}

describe('spells', () => {
  it('musters two farmers, who leave again', () => {
    const { battle, cast } = skirmish('archer');
    cast('reinforcements');
    expect(battle.state.soldiers.map(({ defId }) => defId)).toEqual(['farmer', 'farmer']);
    run(battle, ticksOf(21));
    expect(battle.state.soldiers).toEqual([]);
  });

  it('rains fire, and the ground burns on', () => {
    const { battle, cast } = skirmish('archer');
    const burnt = () => battle.tally.kpi.DamageBySource['spell:rain_of_fire'] ?? 0;
    cast('rain_of_fire');
    run(battle, ticksOf(1.5));
    const atFirst = burnt();
    run(battle, ticksOf(3));
    expect(atFirst).toBeGreaterThan(80);
    expect(burnt()).toBeGreaterThan(atFirst);
  });

  it('cools each apart, and an early call shortens each by its own share', () => {
    const { battle, cast, waitOf } = skirmish('archer');
    cast('rain_of_fire');
    expect(refusalOf(battle, { type: 'cast', skillId: 'rain_of_fire' })).toBe('onCooldown');
    cast('reinforcements');
    order(battle, { type: 'callWave' });
    // A human's spells recharge 15% faster.
    expect([waitOf('reinforcements'), waitOf('rain_of_fire')]).toEqual([0, ticksOf(59.5 - 9)]);
  });
});

describe('active and ultimate skills', () => {
  it.each([
    ['warrior', 'ground_slam', 'stuns'],
    ['archer', 'pinning_arrow', 'stuns'],
    ['archer', 'arrow_storm', 'slows'],
    ['magician', 'rime_circle', 'slows'],
    ['magician', 'starfall', 'stuns'],
    ['assassin', 'venom_flask', 'only hurts'],
    ['assassin', 'death_sentence', 'only hurts'],
  ])("the %s's %s hurts an enemy, and %s", (classId, skillId, also) => {
    const { battle, near, cast } = skirmish(classId);
    cast(skillId);
    run(battle, ticksOf(1.5));
    expect(battle.tally.kpi.DamageBySource[`skill:${skillId}`]).toBeGreaterThan(0);
    expect(near.stunnedUntil > battle.state.tick).toBe(also === 'stuns');
    expect((near.modifiers.moveSpeed ?? 0) < 0).toBe(also === 'slows');
  });

  it('shields the warrior and the soldiers beside it with Last Bastion', () => {
    const { battle, hero, cast } = skirmish('warrior');
    const { attack } = hero.stats;
    cast('reinforcements');
    cast('last_bastion');
    expect([hero, ...battle.state.soldiers].map(({ block }) => block > 0)).toEqual([
      true,
      true,
      true,
    ]);
    expect(hero.stats.attack).toBeGreaterThan(attack);
  });

  it("offers no other class's skills", () => {
    expect(refusalOf(skirmish('warrior').battle, { type: 'cast', skillId: 'starfall' })).toBe(
      'notOffered',
    );
  });
});

describe('passive skills', () => {
  it('heals the warrior on a kill', () => {
    const { battle, hero } = skirmish('warrior', dummy({ hp: 1 }));
    hero.hp = 10;
    run(battle, ticksOf(3));
    expect(hero.hp).toBeGreaterThan(10);
  });

  it("sharpens the archer's eye", () => {
    const own = CATALOGUE.classes.archer!.modifiers.critChance!;
    expect(skirmish('archer').hero.modifiers.critChance).toBe(own + 20);
  });

  it("brings the magician's spells round sooner", () => {
    const waitFor = (classId: string) =>
      cooldownTicksOf(skirmish(classId).battle, CATALOGUE.skills.rain_of_fire!);
    expect(waitFor('magician')).toBeLessThan(waitFor('warrior'));
  });

  it('pays the assassin for enemies that carry nothing', () => {
    const { battle } = skirmish('assassin', dummy({ hp: 1 }));
    const kills = only(run(battle, ticksOf(4)), 'enemyKilled');
    expect(kills).not.toEqual([]);
    expect(battle.state.gold - battle.setup.gold).toBe(2 * kills.length);
  });
});
