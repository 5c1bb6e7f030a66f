import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import type { Battle } from '../../../src/rules/battle/battle';
import { ticksOf } from '../../../src/rules/battle/clock';
import { moveWagon } from '../../../src/rules/battle/ground/wagon';
import { marksOf } from '../../../src/rules/battle/marks';
import { advanceModules, jamModule } from '../../../src/rules/battle/modules/modules';
import { crewOf, postOf } from '../../../src/rules/battle/modules/posts';
import type { BattleSetup } from '../../../src/rules/battle/setup';
import { placeFixture } from '../../../src/rules/battle/actors/spawning';
import { tacticCards } from '../../../src/rules/cards/card';
import { centreOf, distance, TILE_UNITS, tileAt } from '../../../src/rules/core/geometry';
import {
  battleOf,
  deckOf,
  dummy,
  engage,
  heroEntry,
  only,
  order,
  run,
  tile,
  wave,
} from '../../support/battle';

const MODULES = Object.values(CATALOGUE.modules);

/** The wagon is on (20, 11), and its one hero is far from it. */
function fitted(
  module_id: string,
  own: Partial<BattleSetup> = {},
  foe = dummy({ detectRange: 0 }),
) {
  const waves = [wave([{ enemyId: 'dummy', count: 3, interval: 0 }])];
  const heroes = [heroEntry('human:warrior', tile(30, 18))];
  return battleOf(
    { modules: [{ module_id, level: 1 }], waves, heroes, ...own },
    { enemies: [foe] },
  );
}

const actsIn = (battle: Battle, seconds: number) =>
  only(run(battle, ticksOf(seconds)), 'moduleActed');

function goToPost(battle: Battle, moduleId: string) {
  order(battle, {
    type: 'move',
    unitId: battle.state.heroes[0]!.id,
    tile: tileAt(postOf(battle, moduleId)),
  });
  run(battle, ticksOf(20), () => battle.state.heroes[0]!.path.length === 0);
}

describe('the wagon’s modules', () => {
  it('are half of them paired with a card that is never offered', () => {
    const cardIds = MODULES.flatMap(({ cardId }) => cardId ?? []);
    expect(cardIds).toHaveLength(MODULES.length / 2);
    expect(tacticCards(CATALOGUE.cards).filter(({ id }) => cardIds.includes(id))).toEqual([]);
  });

  it('fire the ballista only while a hero mans it, through every enemy in line', () => {
    const battle = fitted('ballista');
    const [near, far, aside] = engage(battle, tile(14, 11), tile(11, 11), tile(20, 3));
    aside!.hp -= 1000;
    expect(actsIn(battle, 4)).toEqual([]);
    expect(marksOf(battle).map(({ look }) => look)).toEqual(['post']);
    goToPost(battle, 'ballista');
    const hits = only(run(battle, ticksOf(3.5)), 'damaged').filter(
      ({ origin }) => origin.kind === 'module',
    );
    expect(hits.map(({ targetId }) => targetId)).toEqual([near!.id, far!.id]);
    expect(marksOf(battle)).toEqual([]);
  });

  it('carry their crew along with a rolling wagon', () => {
    const battle = fitted('forge');
    engage(battle);
    goToPost(battle, 'forge');
    const { base, heroes } = battle.state;
    for (let step = 0; step < 64; step += 1) {
      moveWagon(battle, { x: base.x + TILE_UNITS / 16, y: base.y });
      advanceModules(battle);
    }
    expect(crewOf(battle, 'forge')).toBe(heroes[0]);
  });

  it('keep the stew until a hero comes for it', () => {
    const battle = fitted('cook_pot');
    const hero = battle.state.heroes[0]!;
    hero.hp = 1;
    engage(battle);
    expect(actsIn(battle, 20)).toEqual([]);
    goToPost(battle, 'cook_pot');
    expect(actsIn(battle, 1)).toHaveLength(1);
    expect(hero.hp).toBe(1 + Math.floor(hero.maxHp / 5));
  });

  it('turn discards into lightning', () => {
    const cards = { tactics: deckOf(['FirstAid', 'FirstAid']), relicPool: [] };
    const battle = fitted('storm_rod', { cards });
    const [foe] = engage(battle, tile(14, 11));
    const discard = () =>
      order(battle, { type: 'discard', pileCardId: battle.state.piles.hand[0]!.id });
    discard();
    expect(actsIn(battle, 1)).toEqual([]);
    discard();
    expect(actsIn(battle, 1)).toHaveLength(1);
    expect(foe!.hp).toBeLessThan(foe!.maxHp);
  });

  it('draw enemies to a hero with the bell, and to the wagon with the winch', () => {
    const bell = fitted('bell');
    const [drawn] = engage(bell, tile(26, 18));
    actsIn(bell, 12);
    expect(distance(drawn!, bell.state.heroes[0]!)).toBeLessThan(1.5 * TILE_UNITS);

    const winch = fitted('winch');
    const [hauled] = engage(winch, tile(10, 11));
    actsIn(winch, 10);
    expect(distance(hauled!, winch.state.base)).toBeLessThan(3.5 * TILE_UNITS);
  });

  it('break a share of a fixture with the ram, however sturdy it is', () => {
    const battle = fitted('ram');
    engage(battle);
    const barricade = placeFixture(battle, 'dummy', centreOf(tile(23, 11)));
    actsIn(battle, 5);
    expect(barricade.hp).toBeLessThan(0.75 * barricade.maxHp);
  });

  it('stop for as long as they are jammed', () => {
    const battle = fitted('scythe_wheels');
    engage(battle, tile(17, 11));
    jamModule(battle, battle.state.modules[0]!, 5);
    expect(actsIn(battle, 5)).toEqual([]);
    expect(actsIn(battle, 3)).toHaveLength(2);
  });

  it('earn nothing before the first wave', () => {
    const battle = fitted('forge');
    battle.state.base.hp = 100;
    goToPost(battle, 'forge');
    expect(actsIn(battle, 10)).toEqual([]);
    expect(battle.state.base.hp).toBe(100);
  });
});
