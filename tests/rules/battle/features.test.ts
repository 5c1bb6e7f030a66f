import { describe, expect, it } from 'vitest';
import { dodge, takePosts } from '../../../src/bots/battle/movement';
import { feature } from '../../../src/content/maps/feature';
import { FEATURES } from '../../../src/content/maps/features';
import { rangeSquareOf } from '../../../src/rules/battle/combat/targeting';
import type { EnemyDef } from '../../../src/rules/battle/definitions';
import { FEATURE_IDS, type PlacedFeature } from '../../../src/rules/battle/features/feature';
import { signOf } from '../../../src/rules/battle/features/signs';
import type { BattleSetup } from '../../../src/rules/battle/setup';
import { centreOf, tileAt, toPixels } from '../../../src/rules/core/geometry';
import { loadTranslator } from '../../../src/text/translator';
import {
  battleOf,
  deckOf,
  dummy,
  engage,
  heroEntry,
  only,
  order,
  PLAIN,
  run,
  tile,
  wave,
} from '../../support/battle';

/** A battle against these enemies, with a warrior in a corner unless told otherwise. */
function on(features: PlacedFeature[], foes: Partial<EnemyDef>[], own: Partial<BattleSetup> = {}) {
  const enemies = foes.map((foe, index) => dummy({ id: `foe${index}`, ...foe }));
  const waves = [wave(enemies.map(({ id }) => ({ enemyId: id })))];
  const heroes = [heroEntry('human:warrior', tile(38, 1))];
  return battleOf({ waves, heroes, ...own }, { enemies, map: { ...PLAIN, features } });
}

const holding = (cardId: string) => ({ cards: { tactics: deckOf([cardId]), relicPool: [] } });
const lost = ({ hp, maxHp }: { hp: number; maxHp: number }) => maxHp - hp;

function play(battle: ReturnType<typeof on>, column: number, row: number) {
  const pileCardId = battle.state.piles.hand[0].id;
  order(battle, { type: 'playCard', pileCardId, point: centreOf(tile(column, row)) });
}

describe('the ground', () => {
  it('lengthens the reach of a hero or a shooter on a hill, until they leave it', () => {
    const hills = [feature('hill', 38, 1), feature('hill', 5, 5)];
    const battle = on(hills, [{ shot: 'arrow', attackRange: 80 }, { attackRange: 30 }]);
    const [hero] = battle.state.heroes;
    const side = () => rangeSquareOf(hero).right - rangeSquareOf(hero).left + 1;
    const foes = engage(battle, tile(5, 5), tile(5, 6));
    run(battle, 5);
    expect([side(), ...foes.map((foe) => toPixels(foe.attackRange))]).toEqual([7, 112, 30]);
    order(battle, { type: 'move', unitId: hero.id, tile: tile(34, 1) });
    run(battle, 60);
    expect(side()).toBe(5);
  });

  it('slows whoever wades a ford, but not what flies over it', () => {
    const battle = on([feature('ford', 8, 11)], [{ speed: 30 }, { speed: 30, flying: true }]);
    const [wader, flier] = engage(battle, tile(8, 11), tile(8, 12));
    run(battle, 5);
    expect(wader.speed / flier.speed).toBeCloseTo(0.65, 1);
  });

  it('carries a knockback across ice', () => {
    const columns = [[], [feature('ice', 11, 11)]].map((features) => {
      const battle = on(features, [{}], holding('Shockwave'));
      const [foe] = engage(battle, tile(14, 11));
      play(battle, 14, 11);
      return tileAt(foe).column;
    });
    expect(columns).toEqual([12, 8]);
  });
});

describe('a blast', () => {
  it('is lit by a card, hurts both sides by what its sign says, and lights the next keg', async () => {
    const text = await loadTranslator('en');
    const battle = on([feature('powder', 8, 5), feature('powder', 11, 5)], [{ armour: 50 }], {
      ...holding('Shockwave'),
      heroes: [heroEntry('human:warrior', tile(6, 5))],
      enemyScale: { hp: 200, damage: 50, gold: 100, exp: 100 },
    });
    const [foe] = engage(battle, tile(13, 5));
    const { says, hint } = signOf(battle, battle.state.features[0]);
    play(battle, 7, 5);
    expect(only(run(battle, 60), 'burst')).toHaveLength(2);
    expect(text.phrase(says)).toBe(`Powder: ${lost(foe)} damage to foes`);
    expect(text.phrase(hint)).toContain(`Heroes take ${lost(battle.state.heroes[0])}`);
  });

  it('is not lit by a card that strikes no blow', () => {
    const battle = on([feature('powder', 8, 5)], [{}], holding('TarPit'));
    engage(battle, tile(8, 6));
    play(battle, 8, 5);
    expect(only(run(battle, 60), 'burst')).toEqual([]);
  });

  it('stuns when it is a crystal’s, which an enemy can be thrown into', () => {
    const battle = on([feature('crystal', 11, 11)], [{}], holding('Shockwave'));
    const [foe] = engage(battle, tile(14, 11));
    play(battle, 15, 11);
    run(battle, 30);
    expect(foe.stunnedUntil - battle.state.tick).toBeGreaterThan(90);
  });

  it('comes from a vent by itself, but only during a wave', () => {
    const battle = on([feature('vent', 8, 5)], [{}]);
    expect(only(run(battle, 300), 'burst')).toEqual([]);
    const [foe] = engage(battle, tile(8, 5));
    expect(only(run(battle, 450), 'burst').map(({ tick }) => tick - 300)).toEqual([179, 419]);
    expect(lost(foe)).toBe(2 * FEATURES.vent.blast!.damage);
  });
});

it('sends a bot’s hero up a hill near its post, and off a vent', () => {
  const heroes = [heroEntry('elf:archer', tile(16, 11))];
  const hilly = on([feature('hill', 16, 9)], [{}], { heroes });
  order(hilly, takePosts(hilly)!);
  run(hilly, 60);
  expect(hilly.state.heroes[0].stats.range).toBe(70);
  expect(dodge(on([feature('vent', 16, 11)], [{}], { heroes }))).toMatchObject({ type: 'move' });
  expect(dodge(on([feature('powder', 16, 11)], [{}], { heroes }))).toBeUndefined();
});

it.each(['en', 'ko'] as const)('words every sign in %s, with its numbers', async (language) => {
  const text = await loadTranslator(language);
  const battle = on(
    FEATURE_IDS.map((id) => feature(id, 5, 5)),
    [{}],
  );
  for (const placed of battle.state.features) {
    const { says, hint } = signOf(battle, placed);
    expect(text.phrase(says)).toMatch(new RegExp(`^${text.name('feature', placed.id)}: .*\\d`));
    expect(text.phrase(hint)).not.toMatch(/featureSign|\{\{/);
  }
});
