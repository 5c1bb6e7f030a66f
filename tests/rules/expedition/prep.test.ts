import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { CENTRE_TILE, wagonTileOf } from '../../../src/rules/battle/fieldMap';
import { battleSetupOf } from '../../../src/rules/expedition/battles';
import { applyCommand, hashOfRun, refusalOf } from '../../../src/rules/expedition/expedition';
import { openNodes, statusOfNode } from '../../../src/rules/expedition/graph';
import { createExpedition } from '../../../src/rules/expedition/newExpedition';
import { heroesOf, ownedItems } from '../../../src/rules/expedition/party';
import { after, eventsOf, reach } from '../../support/expedition';

const fresh = createExpedition(CATALOGUE, 'prep');
const marched = after(fresh, { type: 'march' });

describe('a new run', () => {
  it('has three heroes who wear an item each, and fourteen cards in all', () => {
    const { party_state, inventory_state } = fresh.run_state;
    expect(party_state).toMatchObject({ selected_count: 3, max_count: 4, heroes: { length: 3 } });
    expect(inventory_state.items).toEqual([]);
    for (const { equipment, current_health, max_health } of party_state.heroes) {
      expect(Object.values(equipment).filter(Boolean)).toHaveLength(1);
      expect(current_health).toBe(max_health);
    }
    const kinds = party_state.tactics.map((card) => CATALOGUE.cards[card.card_id].kind);
    expect(kinds).toEqual(['instant', 'rule']);
    expect(party_state.heroes.flatMap(({ deck }) => deck)).toHaveLength(12);
  });

  it('gives a hero three cards of its class, one of its race, and the HP of its class', () => {
    const bare = after(fresh, { type: 'unequip', heroId: 'hero_1', slot: 'WEAPON' });
    const changed = after(bare, {
      type: 'setHero',
      heroId: 'hero_1',
      raceId: 'demon',
      classId: 'magician',
    });
    const [hero] = heroesOf(changed);
    expect(hero).toMatchObject({ race_id: 'demon', max_health: 70, current_health: 70 });
    expect(hero.deck.map((card) => card.card_id)).toEqual([
      'EnergyBolt',
      'MagicGuard',
      'MagicClaw',
      'SoulSnack',
    ]);
  });

  it('takes any text of up to 40 characters as a name or a seed', () => {
    const text = `<b>${'🐉'.repeat(37)}`;
    const changed = after(
      fresh,
      { type: 'renameHero', heroId: 'hero_2', name: text },
      { type: 'setSeed', seed: text },
    );
    expect([heroesOf(changed)[1].hero_display_name, changed.run_state.seed]).toEqual([text, text]);
  });

  it.each([
    [{ type: 'renameHero', heroId: 'hero_1', name: 'x'.repeat(41) }, 'nameTooLong'],
    [{ type: 'renameHero', heroId: 'hero_1', name: '  ' }, 'blankName'],
    [{ type: 'renameHero', heroId: 'hero_4', name: 'Extra' }, 'noSuchHero'],
    [{ type: 'setSeed', seed: 'x'.repeat(41) }, 'seedTooLong'],
    [
      { type: 'setHero', heroId: 'hero_1', raceId: 'constructor', classId: 'archer' },
      'noSuchChoice',
    ],
    [{ type: 'placeHero', heroId: 'hero_1', spot: 99 }, 'noSuchChoice'],
    [{ type: 'equip', heroId: 'hero_1', from: { index: 99 } }, 'noSuchItem'],
    [{ type: 'unequip', heroId: 'hero_1', slot: 'BOOTS' }, 'noSuchItem'],
    [{ type: 'healHero', heroId: 'hero_1' }, 'notNow'],
    [{ type: 'buyItem', index: 0 }, 'notNow'],
  ] as const)('refuses %j', (command, reason) => {
    expect(applyCommand(CATALOGUE, fresh, command)).toEqual({ ok: false, reason });
  });
});

describe('formation and equipment', () => {
  it('keeps every spot off the wagon and within three tiles of its centre', () => {
    for (const { column, row } of CATALOGUE.expeditionTuning.formation) {
      const [across, down] = [
        Math.abs(column - CENTRE_TILE.column),
        Math.abs(row - CENTRE_TILE.row),
      ];
      expect(Math.max(across, down)).toBeGreaterThan(1);
      expect(Math.hypot(across, down)).toBeLessThanOrEqual(3);
    }
  });

  it('swaps two heroes who want one spot, and starts a battle from there', () => {
    const [first, second] = heroesOf(fresh).map((hero) => hero.formation_tile);
    const placed = after(
      fresh,
      { type: 'placeHero', heroId: 'hero_1', spot: 1 },
      { type: 'march' },
    );
    const there = after(placed, { type: 'chooseNode', nodeId: openNodes(placed)[0].node_id });
    const { heroes, mapId } = battleSetupOf(CATALOGUE, there);
    const from = (middle) => (tile) => [tile.column - middle.column, tile.row - middle.row];
    const tiles = heroes.slice(0, 2).map(({ tile }) => tile);
    expect(tiles.map(from(wagonTileOf(CATALOGUE.maps[mapId])))).toEqual(
      [second, first].map(from(CENTRE_TILE)),
    );
  });

  it('moves an item from the bag to a hero, to another and back, losing nothing', () => {
    const bare = after(fresh, { type: 'unequip', heroId: 'hero_1', slot: 'WEAPON' });
    const worn = after(bare, { type: 'equip', heroId: 'hero_1', from: { index: 0 } });
    const again = after(worn, {
      type: 'equip',
      heroId: 'hero_1',
      from: { heroId: 'hero_1', slot: 'WEAPON' },
    });
    const passed = after(again, {
      type: 'equip',
      heroId: 'hero_2',
      from: { heroId: 'hero_1', slot: 'WEAPON' },
    });
    expect(again).toEqual(worn);
    expect(heroesOf(passed).map((hero) => hero.equipment.WEAPON?.item_id)).toEqual([
      undefined,
      'iron_sword',
      undefined,
    ]);
    const back = after(passed, { type: 'unequip', heroId: 'hero_2', slot: 'WEAPON' });
    expect(back.run_state.inventory_state.items).toMatchObject([{ item_id: 'iron_sword' }]);
    expect(ownedItems(back)).toHaveLength(ownedItems(fresh).length);
  });

  it('is all that a later preparation offers', () => {
    const later = reach('prep', ({ run_state }) => run_state.chapter_index === 1);
    expect(
      refusalOf(CATALOGUE, later, { type: 'placeHero', heroId: 'hero_1', spot: 4 }),
    ).toBeNull();
    expect(refusalOf(CATALOGUE, later, { type: 'setSeed', seed: 'other' })).toBe('partyIsSet');
    expect(refusalOf(CATALOGUE, later, { type: 'setDifficulty', difficulty: 'easy' })).toBe(
      'partyIsSet',
    );
    expect(
      refusalOf(CATALOGUE, later, {
        type: 'setHero',
        heroId: 'hero_1',
        raceId: 'elf',
        classId: 'archer',
      }),
    ).toBe('partyIsSet');
  });
});

describe('marching', () => {
  it('starts the run on a map, and leaves the state it was given alone', () => {
    const before = hashOfRun(fresh);
    expect(eventsOf(fresh, { type: 'march' })).toEqual([
      { type: 'run_started', run_id: marched.run_state.run_id, chapter_id: 'chapter_1' },
    ]);
    expect(marched.chapter_state).toMatchObject({
      current_node_id: 'd0_0',
      visited_nodes: ['d0_0'],
    });
    expect(hashOfRun(fresh)).toBe(before);
  });

  it('opens only the nodes joined to the current one', () => {
    for (const node of marched.chapter_state.world_graph.nodes) {
      const refusal = refusalOf(CATALOGUE, marched, { type: 'chooseNode', nodeId: node.node_id });
      expect(refusal).toBe(node.depth === 1 ? null : 'notJoined');
      expect(statusOfNode(marched, node)).toBe(['current', 'open'][node.depth] ?? 'ahead');
    }
  });

  it('draws the same map whatever the party and the difficulty', () => {
    const other = after(
      fresh,
      { type: 'setHero', heroId: 'hero_1', raceId: 'demon', classId: 'assassin' },
      { type: 'setDifficulty', difficulty: 'hard' },
      { type: 'march' },
    );
    const reseeded = after(fresh, { type: 'setSeed', seed: 'another' }, { type: 'march' });
    expect(other.chapter_state).toEqual(marched.chapter_state);
    expect(reseeded.chapter_state).not.toEqual(marched.chapter_state);
  });
});
