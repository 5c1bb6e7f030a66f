import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { slotView } from '../../src/play/battle/views/towerViews';
import type { Battle } from '../../src/rules/battle/battle';
import { giveBuff } from '../../src/rules/battle/combat/refresh';
import { placeAt } from '../../src/rules/battle/units';
import { fromPixels } from '../../src/rules/core/geometry';
import { sumOf } from '../../src/rules/core/numbers';
import { sumModifiers } from '../../src/rules/effects/modifiers';
import { createItem } from '../../src/rules/heroes/equipment';
import { engage, heroEntry, only, order, run, tile } from '../support/battle';
import { ambush, commandsToRaise, raise, TOWERS } from '../support/towers';

const UPGRADES = Object.values(CATALOGUE.starUpgrades);
const origin = { kind: 'tower', id: 'stars' } as const;
const boonsOf = (ranks) => [
  { origin, perks: { modifiers: sumModifiers(ranks.map(({ perks }) => perks.modifiers)) } },
];
const ALL_STARS = boonsOf(UPGRADES.flatMap(({ ranks }) => ranks));
const shown = (battle: Battle) => slotView(battle, 0)!;

describe("a tower's menu", () => {
  test.each(TOWERS)(
    'offers $id and its abilities at the price and figures they then have',
    (def) => {
      const battle = ambush({}, 1, {
        boons: ALL_STARS,
        relics: ['masons_trowel', 'spotters_lens'],
      });
      const abilities = def.abilities.map(({ id }) => ({
        type: 'buyAbility',
        slot: 0,
        abilityId: id,
      }));
      for (const command of [...commandsToRaise(def), ...abilities]) {
        const [standing] = battle.state.towers;
        const modifiers = { attackPercent: 30, critChance: 50 };
        if (standing) giveBuff(battle, standing, { origin, modifiers, until: null });
        const { offers, tower } = shown(battle);
        const id = command.towerId ?? command.abilityId;
        const offer = [...offers, ...(tower?.abilities ?? [])].find((each) => each.id === id)!;
        const { gold } = battle.state;
        order(battle, command);
        expect(gold - battle.state.gold).toBe(offer.price);
        expect(shown(battle).tower!.figures).toEqual(offer.figures);
      }
      const promised = battle.state.gold + shown(battle).tower!.refund;
      order(battle, { type: 'sell', slot: 0 });
      expect(battle.state.gold).toBe(promised);
    },
  );

  test.each(TOWERS.filter(({ weapon }) => weapon))('shows the range and targets of $id', (def) => {
    const battle = ambush({ elite: true, detectRange: 0 }, 8, { boons: ALL_STARS });
    const tower = raise(battle, def.id);
    for (const { id } of def.abilities)
      order(battle, { type: 'buyAbility', slot: 0, abilityId: id });
    const enemies = engage(battle);
    const { range, targets } = shown(battle).tower!.figures;
    function shotsAt(units: number) {
      battle.state.shots = [];
      for (const enemy of enemies) {
        enemy.stunnedUntil = Infinity;
        placeAt(enemy, { x: tower.x + units, y: tower.y });
      }
      run(battle, 120, () => battle.state.shots.length > 0);
      return battle.state.shots.length;
    }
    expect([shotsAt(fromPixels(range) + 1), shotsAt(fromPixels(range))]).toEqual([0, targets]);
  });

  test.each(TOWERS.filter(({ garrison }) => garrison))('shows the squad of $id', (def) => {
    const general = heroEntry('human:warrior', tile(38, 1));
    general.hero.equipment.ARMOR = createItem('generals_cape');
    const battle = ambush({}, 1, { heroes: [general], relics: ['masons_trowel'] });
    raise(battle, def.id);
    const { count, hp } = shown(battle).tower!.figures.soldiers!;
    expect(battle.state.soldiers.map(({ maxHp }) => maxHp)).toEqual(Array(count).fill(hp));
    expect(hp).toBe(Math.floor((CATALOGUE.soldiers[def.garrison!.soldierId]!.hp * 130) / 100));
  });

  test('counts six targets for a Storm Coil with Forked Bolt', () => {
    const battle = ambush();
    raise(battle, 'storm_coil');
    order(battle, { type: 'buyAbility', slot: 0, abilityId: 'forked_bolt' });
    expect(shown(battle).tower!.figures.targets).toBe(6);
  });
});

describe('every star upgrade', () => {
  const FIRST_TOWERS = TOWERS.filter(({ level }) => level === 1);

  /** Runs a minute of one tower's fire. */
  function towerRecord(towerId: string, boons) {
    const battle = ambush({ detectRange: 0 }, 1, { boons });
    raise(battle, towerId);
    const { gold, soldiers } = battle.state;
    engage(battle);
    const hits = only(run(battle, 1800), 'damaged').filter(({ amount }) => amount > 0);
    return {
      battle,
      gold,
      soldiers,
      hits: hits.length,
      dealt: sumOf(hits, ({ amount }) => amount),
    };
  }

  function spellRecord(boons) {
    const skills = [{ skillId: 'rain_of_fire', heroId: null }];
    const battle = ambush({}, 1, { boons, skills });
    engage(battle);
    order(battle, { type: 'cast', skillId: 'rain_of_fire' });
    const wait = battle.state.skills[0]!.ticksLeft;
    return { wait, dealt: sumOf(only(run(battle, 300), 'damaged'), ({ amount }) => amount) };
  }

  const byTower =
    (read, towers = FIRST_TOWERS) =>
    (boons) =>
      towers.map(({ id }) => read(towerRecord(id, boons)));
  const BARRACKS = FIRST_TOWERS.filter(({ garrison }) => garrison);
  /** For each modifier, the outcomes that it must raise. */
  const OUTCOMES = {
    towerDamage: byTower(({ dealt }) => dealt),
    towerSpeed: byTower(({ hits }) => hits),
    towerRange: byTower(({ battle }) => shown(battle).tower!.figures.range),
    towerDiscount: byTower(({ gold }) => gold),
    soldierHp: byTower(({ soldiers }) => soldiers[0].maxHp, BARRACKS),
    extraSoldiers: byTower(({ soldiers }) => soldiers.length, BARRACKS),
    spellPower: (boons) => [spellRecord(boons).dealt],
    spellHaste: (boons) => [-spellRecord(boons).wait],
  };

  test.each(UPGRADES)('makes a difference at each rank of $id', ({ ranks }) => {
    ranks.forEach(({ perks: { modifiers = {} } }, rank) => {
      for (const name of Object.keys(modifiers)) {
        const before = OUTCOMES[name](boonsOf(ranks.slice(0, rank)));
        const after = OUTCOMES[name](boonsOf(ranks.slice(0, rank + 1)));
        after.forEach((outcome, index) => expect(outcome).toBeGreaterThan(before[index]));
      }
    });
  });

  test.each(FIRST_TOWERS)('the first of Armoury has $id deal the 5% more that it shows', (def) => {
    const first = CATALOGUE.starUpgrades.armoury!.ranks.slice(0, 1);
    const plain = towerRecord(def.id, []);
    const { battle, dealt, hits } = towerRecord(def.id, boonsOf(first));
    const { damage, soldiers } = shown(battle).tower!.figures;
    expect(damage).toBeCloseTo((plain.dealt / plain.hits) * 1.05);
    expect(Math.abs(dealt - damage * hits)).toBeLessThan(soldiers?.count ?? 1);
  });
});
