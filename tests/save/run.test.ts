import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { loadRun, saveRun } from '../../src/flow/expedition/saves';
import { hashOfRun } from '../../src/rules/expedition/expedition';
import { offersOf } from '../../src/rules/expedition/offers';
import { heroesOf } from '../../src/rules/expedition/party';
import { RUN_FORMAT } from '../../src/save/run';
import { openSlot } from '../../src/save/slot';
import { edited, reach, wander } from '../support/expedition';
import { memoryStorage } from '../support/storage';
import { modeInput } from '../support/modes';

const KEY = 'heroes-are-made/run_state_v3.json';
const FIXTURE = readFileSync(new URL('../fixtures/run_state_v3.json', import.meta.url), 'utf8');

function reloaded(expedition) {
  const storage = memoryStorage();
  saveRun(storage, expedition);
  return loadRun(modeInput(storage));
}

function altered(alter) {
  const record = JSON.parse(FIXTURE);
  alter(record);
  return memoryStorage({ [KEY]: JSON.stringify(record) });
}

const endOf = (expedition) => [...wander('on', expedition)].at(-1).next.run_state.pending;
const CLEARED = { kind: 'run_result', defeat: null };

describe('a saved run', () => {
  it('has the agreed key and fields, and keeps the one before it', () => {
    const storage = memoryStorage();
    const [first, second] = [reach('route'), reach('node_result')];
    saveRun(storage, first);
    saveRun(storage, second);
    expect(JSON.parse(storage.disk.items.get(KEY))).toEqual({ save_version: 3, ...second });
    expect(openSlot(storage, RUN_FORMAT).readBackup()).toEqual({ status: 'ok', value: first });
  });

  it('comes back the same from every point of a run', () => {
    for (const { expedition } of wander('round trip')) {
      expect(hashOfRun(reloaded(expedition))).toBe(hashOfRun(expedition));
    }
  });

  it('shows the same offers', () => {
    for (const run of [reach('reward'), reach('item')]) {
      expect(offersOf(CATALOGUE, reloaded(run))).toEqual(offersOf(CATALOGUE, run));
    }
  });

  it('from the first release opens with its progress, and can be played to the end', () => {
    const { run_state, chapter_state } = JSON.parse(FIXTURE);
    const run = loadRun(modeInput(memoryStorage({ [KEY]: FIXTURE })));
    const progress = ({ hero_display_name, level, deck, equipment, job_id }) => [
      hero_display_name,
      level,
      deck,
      equipment,
      job_id,
    ];
    expect(run.chapter_state).toEqual(chapter_state);
    const { gold, relics, history } = run_state;
    expect(run.run_state).toMatchObject({ gold, relics, history });
    expect(heroesOf(run).map(progress)).toEqual(run_state.party_state.heroes.map(progress));
    expect(endOf(run)).toEqual(CLEARED);
  });
});

describe('a run that names content since removed', () => {
  const gone = { item_id: 'gone', upgrade_level: 1, paid: 70 };

  it('opens without it, refunded and still playable', () => {
    const before = reach('reward');
    const run = reloaded(
      edited(before, (old) => {
        const [hero] = heroesOf(old);
        Object.assign(hero, {
          race_id: 'gone',
          class_id: 'constructor',
          job_id: 'gone',
          formation_tile: { column: 0, row: 0 },
        });
        hero.deck = [{ card_id: 'gone', upgraded: true }];
        hero.equipment.BOOTS = gone;
        old.run_state.inventory_state.items.unshift(gone, gone);
        old.run_state.relics.push('gone');
        old.run_state.history.damage_by_source['card:gone'] = 12;
        old.run_state.party_state.tactics.push({ card_id: 'toString', upgraded: false });
        old.run_state.pending.picks = [{ kind: 'relic', relic_id: 'gone' }];
        old.run_state.pending.visit.granted_rewards.push({ kind: 'item', item: gone });
        Object.assign(old.chapter_state, { chapter_id: 'gone' });
      }),
    );
    expect(JSON.stringify(run)).not.toMatch(/gone|constructor|toString/);
    expect(run.run_state.gold).toBe(before.run_state.gold + 3 * gone.paid);
    expect(run.run_state.inventory_state).toEqual(before.run_state.inventory_state);
    expect(heroesOf(run)[0].deck).toHaveLength(CATALOGUE.expeditionTuning.village.smallestDeck);
    expect(endOf(run)).toEqual(CLEARED);
  });

  it('meets another event in place of a lost one', () => {
    const run = reloaded(
      edited(reach('event'), (old) => (old.run_state.pending.event_id = 'gone')),
    );
    expect(Object.keys(CATALOGUE.events)).toContain(run.run_state.pending.event_id);
  });
});

describe('a damaged run', () => {
  it.each([
    ['run_state.gold', ({ run_state }) => (run_state.gold = -1)],
    ['run_state.party_state.heroes', ({ run_state }) => (run_state.party_state.heroes = [])],
    [
      'run_state.party_state.heroes.0.level',
      ({ run_state }) => delete run_state.party_state.heroes[0].level,
    ],
    [
      'run_state.core_state.current_health',
      ({ run_state }) => (run_state.core_state.current_health = 1e6),
    ],
    [
      'run_state.pending',
      ({ run_state }) => (run_state.pending = { kind: 'trial', hero_id: 'nobody' }),
    ],
    [
      'chapter_state.current_node_id',
      ({ chapter_state }) => (chapter_state.current_node_id = 'nowhere'),
    ],
    [
      'chapter_state.world_graph.edges',
      ({ chapter_state }) =>
        chapter_state.world_graph.edges.push({ from_node_id: 'd7_0', to_node_id: 'd0_0' }),
    ],
  ])('is refused for its %s', (field, alter) => {
    expect(openSlot(altered(alter), RUN_FORMAT).read()).toMatchObject({
      status: 'unreadable',
      fault: { cause: 'wrong_shape', field },
    });
  });

  it('is refused if its map has so many routes that dealing its battles would hang', () => {
    const storage = altered(({ chapter_state: { world_graph } }) => {
      const boss = world_graph.nodes.at(-1);
      let before = [boss];
      for (let depth = boss.depth + 1; depth < 40; depth += 1) {
        const fork = ['a', 'b'].map((side) => ({ ...boss, depth, node_id: `${depth}${side}` }));
        for (const { node_id: from_node_id } of before) {
          world_graph.edges.push(
            ...fork.map(({ node_id }) => ({ from_node_id, to_node_id: node_id })),
          );
        }
        world_graph.nodes.push(...fork);
        before = fork;
      }
    });
    expect(openSlot(storage, RUN_FORMAT).read()).toMatchObject({ fault: { field: 'run_state' } });
  });

  it('is kept when a new run is saved', () => {
    const text = FIXTURE.slice(0, 300);
    const storage = memoryStorage({ [KEY]: text });
    expect(loadRun(modeInput(storage))).toBeNull();
    saveRun(storage, reach('route'));
    expect(Object.values(storage.readAll())).toContain(text);
  });
});
