import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { emptyKpi } from '../../../src/rules/battle/kpi';
import { isDrilled } from '../../../src/rules/battle/packs/pack';
import { sumOf } from '../../../src/rules/core/numbers';
import { battleSetupOf, encounterAt } from '../../../src/rules/expedition/battles';
import { refusalOf } from '../../../src/rules/expedition/expedition';
import { legalCommands } from '../../../src/rules/expedition/legalCommands';
import { heroesOf } from '../../../src/rules/expedition/party';
import { chapterOf, currentNode } from '../../../src/rules/expedition/position';
import { threatOf } from '../../../src/rules/expedition/waves';
import { after, battleEnd, edited, eventsOf, reach, wander } from '../../support/expedition';

const battle = reach('battle');
const { node_id } = currentNode(battle);
const party = battleSetupOf(CATALOGUE, battle).heroes.map(({ hero }) => hero);
const down = (hero) => ({ ...hero, current_health: 0, is_dead: true });

describe('waves', () => {
  const fights = ['a', 'b', 'c', 'd', 'e']
    .flatMap((seed) => [...wander(seed)].map(({ next }) => next))
    .filter(({ run_state }) => run_state.pending.kind === 'battle')
    .map((run) => ({
      node: currentNode(run),
      encounter: encounterAt(CATALOGUE, run, currentNode(run)),
      isFirst: run.run_state.history.battles_won === 0,
      chapter: chapterOf(CATALOGUE, run),
      ...battleSetupOf(CATALOGUE, run),
    }));
  const ordinary = fights.filter(({ node }) => node.node_type === 'battle');
  const threat = (wave) =>
    sumOf(
      wave.entries,
      ({ enemyId, count }) => count * threatOf(CATALOGUE, CATALOGUE.enemies[enemyId]),
    );

  it('come three or four to a battle, down several lanes of one of the chapter’s maps', () => {
    for (const { waves, mapId, chapter } of ordinary) {
      const lanes = new Set(waves.flatMap((wave) => wave.entries.map((entry) => entry.lane)));
      const arenas = [...chapter.midBosses, ...chapter.finalBosses].map(
        ({ boss }) => `arena_${boss}`,
      );
      expect([...chapter.maps, ...chapter.mapsByKind.escort, ...arenas]).toContain(mapId);
      expect([3, 4]).toContain(waves.length);
      expect(lanes.size).toBeGreaterThan(1);
      expect(Math.max(...lanes)).toBeLessThan(CATALOGUE.maps[mapId].lanes.length);
    }
  });

  it('grow, as nearly as whole packs allow', () => {
    const totals = [0, 1, 2].map((index) => sumOf(ordinary, ({ waves }) => threat(waves[index])));
    const [first, second, third] = totals;
    expect(Math.min(second / first, third / second)).toBeGreaterThan(1.1);
    expect(Math.max(second / first, third / second)).toBeLessThanOrEqual(1.5);
  });

  it('are packs of the land, and bring every leader that the map showed', () => {
    for (const { waves, chapter, encounter } of ordinary) {
      const entries = waves.flatMap((wave) => wave.entries);
      const lands = entries.map(({ place }) => CATALOGUE.packs[place.packId].land);
      expect(new Set(lands)).toEqual(new Set([chapter.land]));
      expect(entries.map(({ enemyId }) => enemyId)).toEqual(
        expect.arrayContaining([...encounter.leaders]),
      );
    }
  });

  it('bring packs that have to be answered in every battle but the first', () => {
    for (const { waves, isFirst } of ordinary.filter(({ node }) => node.depth > 1)) {
      const packs = waves.flatMap(({ entries }) =>
        entries.map(({ place }) => CATALOGUE.packs[place.packId]),
      );
      expect(packs.some(isDrilled)).toBe(!isFirst);
    }
  });

  it('each carry a mutation, and more of them in later chapters', () => {
    const counts = (id) =>
      fights
        .filter(({ chapter }) => chapter.id === id)
        .flatMap(({ waves }) => waves.map((wave) => new Set(wave.mutations).size));
    expect(
      Math.min(...['chapter_1', 'chapter_2', 'chapter_3'].flatMap(counts)),
    ).toBeGreaterThanOrEqual(1);
    expect(Math.max(...counts('chapter_3'))).toBeGreaterThan(Math.max(...counts('chapter_1')));
  });

  it('bring a boss only in the first wave of a boss’s node, and otherwise keep to the roster', () => {
    for (const { waves, node, chapter } of fights) {
      const rivals = { mid_boss: chapter.midBosses, final_boss: chapter.finalBosses }[
        node.node_type
      ];
      const boss = rivals?.find((each) => each.boss === waves[0].entries.at(-1).enemyId).boss;
      const outsiders = waves.flatMap(({ index, entries }) =>
        entries
          .filter(({ enemyId }) => !chapter.roster.includes(enemyId))
          .map(({ enemyId, count }) => [index, enemyId, count]),
      );
      expect(outsiders).toEqual(boss ? [[0, boss, 1]] : []);
      expect(waves.filter((wave) => wave.boss)).toEqual(boss ? [waves[0]] : []);
    }
    expect(fights.at(-1).waves[0].entries.at(-1).enemyId).toBe('demon_king');
  });

  it('are the same on every difficulty, but for how tough the enemies are', () => {
    const [easy, hard] = (['easy', 'hard'] as const).map((difficulty) =>
      battleSetupOf(
        CATALOGUE,
        edited(battle, ({ run_state }) => (run_state.difficulty = difficulty)),
      ),
    );
    expect(easy.waves).toEqual(hard.waves);
    expect(easy.enemyScale.hp).toBeLessThan(hard.enemyScale.hp);
  });
});

describe('the first mid-boss', () => {
  const rivalsOf = (run) =>
    run.chapter_state.world_graph.nodes.filter(
      (node) => node.depth === currentNode(run).depth && node !== currentNode(run),
    );

  it('is tougher and pays more only where the road can go round it', () => {
    const optional = reach(
      'battle',
      (run) =>
        run.run_state.chapter_index === 0 &&
        currentNode(run).node_type === 'mid_boss' &&
        rivalsOf(run).length > 0,
    );
    const forced = edited(optional, (copy) => {
      const graph = copy.chapter_state.world_graph;
      const rivals = rivalsOf(copy);
      Object.assign(graph, { nodes: graph.nodes.filter((node) => !rivals.includes(node)) });
    });
    const wagered = battleSetupOf(CATALOGUE, optional).enemyScale;
    const plain = battleSetupOf(CATALOGUE, forced).enemyScale;
    for (const figure of ['hp', 'bossHp', 'damage', 'gold', 'exp']) {
      expect(wagered[figure], figure).toBeGreaterThan(plain[figure]);
    }
  });
});

describe('a victory', () => {
  it('brings the summary into the run, and heals those still standing a little', () => {
    const inventory = [{ item_id: 'oak_staff', upgrade_level: 0, paid: 50 }];
    const heroes = [{ ...party[0], current_health: 1, current_exp: 7 }, down(party[1]), party[2]];
    const kpi = {
      ...emptyKpi(),
      DamageBySource: { 'hero:hero_1': 90 },
      EnemyDeathHeatmap: { '1,1': 4 },
    };
    const won = after(
      battle,
      battleEnd(battle, {
        heroes,
        inventory,
        kpi,
        gold: 999,
        core_health: 123,
        relic_counters: { a: 2 },
        ticks: 300,
      }),
    );
    expect(won.run_state).toMatchObject({
      gold: 999,
      core_state: { current_health: 123 },
      inventory_state: { items: inventory },
      relic_counters: { a: 2 },
      history: {
        damage_by_source: { 'hero:hero_1': 90 },
        enemies_slain: 4,
        battle_seconds: 10,
        battles_won: 1,
      },
      pending: { kind: 'reward' },
    });
    const [hurt, fallen] = heroesOf(won);
    expect(hurt).toMatchObject({ current_exp: 7, deck: heroesOf(battle)[0].deck });
    expect(hurt.current_health).toBeGreaterThan(1);
    expect(hurt.current_health).toBeLessThan(hurt.max_health);
    expect(fallen).toMatchObject({ current_health: 0, is_dead: true });
  });

  it('cannot be handed in twice, or for another party', () => {
    const end = battleEnd(battle);
    expect(refusalOf(CATALOGUE, after(battle, end), end)).toBe('notNow');
    expect(refusalOf(CATALOGUE, battle, battleEnd(battle, { heroes: party.slice(1) }))).toBe(
      'noSuchHero',
    );
  });

  it('over the mid-boss pays a relic as well as a reward', () => {
    const boss = reach('battle', (run) => currentNode(run).node_type === 'mid_boss');
    expect(after(boss, battleEnd(boss)).run_state.relics).toHaveLength(
      boss.run_state.relics.length + 1,
    );
    expect(after(battle, battleEnd(battle)).run_state.relics).toEqual(battle.run_state.relics);
  });
});

describe('a defeat', () => {
  it.each([
    ['wagon_destroyed', { victory: false, reason: 'wagon_destroyed', core_health: 0 }],
    ['gave_up', { victory: false, reason: 'gave_up' }],
    ['party_wiped', { victory: true, heroes: party.map(down) }],
  ] as const)('ends the run at once: %s', (reason, changes) => {
    const end = battleEnd(battle, changes);
    expect(eventsOf(battle, end)).toEqual([
      { type: 'battle_finished', node_id, victory: false, summary: end.summary },
      { type: 'run_failed', reason, chapter_id: 'chapter_1', node_id },
      {
        type: 'run_ended',
        mode: 'expedition',
        victory: false,
        seed: battle.run_state.seed,
        rule_set: { difficulty: 'normal', oaths: [] },
      },
    ]);
    expect(after(battle, end).run_state.pending).toMatchObject({
      kind: 'run_result',
      defeat: { reason },
    });
    expect(legalCommands(CATALOGUE, after(battle, end))).toEqual([]);
  });
});
