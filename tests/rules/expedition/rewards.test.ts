import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { refusalOf } from '../../../src/rules/expedition/expedition';
import { legalCommands } from '../../../src/rules/expedition/legalCommands';
import { extraCardChance } from '../../../src/rules/expedition/loot';
import { offersOf } from '../../../src/rules/expedition/offers';
import { hasRoom, heroesOf } from '../../../src/rules/expedition/party';
import { currentNode, pendingOf } from '../../../src/rules/expedition/position';
import { candidatesOf } from '../../../src/rules/expedition/recruit';
import { after, battleEnd, edited, eventsOf, knockDown, reach } from '../../support/expedition';

const battle = reach('battle');
const reward = after(battle, battleEnd(battle));
const kindsOf = (run) => offersOf(CATALOGUE, run).map((offer) => offer.kind);
const offerOf = (run, kind) => offersOf(CATALOGUE, run).find((offer) => offer.kind === kind);
const claim = (run, kind, option = 0) =>
  after(run, { type: 'claim', offer: kindsOf(run).indexOf(kind), option });
const reseeded = (run) =>
  Array.from({ length: 40 }, (_, seed) =>
    edited(run, ({ run_state }) => (run_state.seed = `${seed}`)),
  );
const ofRace = (race_id) =>
  edited(reward, (run) => heroesOf(run).forEach((hero) => Object.assign(hero, { race_id })));

describe('a victory’s reward', () => {
  it('is one of three, on both axes', () => {
    expect(kindsOf(reward).toSorted()).toEqual(['card', 'gold', 'item']);
  });

  it('is granted once, and summed up in the node’s result', () => {
    const command = { type: 'claim', offer: kindsOf(reward).indexOf('gold'), option: 0 } as const;
    const [prize] = offerOf(reward, 'gold').options;
    const { node_id } = currentNode(reward);
    const result = {
      node_id,
      result_type: 'battle',
      gold_delta: prize.amount,
      // A potion may have been found on the field.
      granted_rewards: [...pendingOf(reward, 'reward').visit.granted_rewards, prize],
      consumed_resources: [],
      next_state: 'world_map',
    };
    expect(eventsOf(reward, command)).toMatchObject([
      { type: 'world_node_resolved', node_id, result },
    ]);
    expect(after(reward, command).run_state.gold).toBe(reward.run_state.gold + prize.amount);
    expect(refusalOf(CATALOGUE, after(reward, command), command)).toBe('notNow');
    expect(refusalOf(CATALOGUE, reward, { ...command, option: 1 })).toBe('noSuchChoice');
  });

  it('includes a revival while a hero is down', () => {
    const mourning = edited(reward, (run) => knockDown(run, 1));
    expect(offerOf(mourning, 'revival').options).toEqual([{ kind: 'revival', hero_id: 'hero_2' }]);
    const [, revived] = heroesOf(claim(mourning, 'revival'));
    expect(revived.is_dead).toBe(false);
    expect(revived.current_health).toBeGreaterThan(0);
  });

  it('offers to keep one of the battle’s picks or none, besides the three rewards', () => {
    const tactic = { kind: 'card', card_id: 'TarPit', hero_id: null } as const;
    const relic = {
      kind: 'relic',
      relic_id: Object.keys(CATALOGUE.relics).find((id) => !battle.run_state.relics.includes(id)),
    } as const;
    const won = after(battle, battleEnd(battle, { picks: [tactic, relic, tactic] }));
    const keep = (pick: number | null) => after(won, { type: 'keepPick', pick });
    const { relics, party_state } = battle.run_state;
    expect(legalCommands(CATALOGUE, won)).toEqual(
      [0, 1, null].map((pick) => ({ type: 'keepPick', pick })),
    );
    expect(keep(0).run_state.party_state.tactics).toHaveLength(party_state.tactics.length + 1);
    expect(keep(1).run_state).toMatchObject({
      relics: [...relics, relic.relic_id],
      party_state: { tactics: party_state.tactics },
    });
    expect(keep(null).run_state).toMatchObject({
      relics,
      party_state: { tactics: party_state.tactics },
    });
    expect(kindsOf(keep(0))).toHaveLength(3);
    expect(() => after(keep(0), { type: 'keepPick', pick: 0 })).toThrow();
    expect(() => keep(2)).toThrow();
  });
});

describe('a choice of cards', () => {
  const ownersFor = (run) =>
    new Set(
      reseeded(run)
        .flatMap((each) => offerOf(each, 'card').options)
        .filter((card) => card.hero_id === 'hero_3')
        .map((card) => CATALOGUE.cards[card.card_id].owner),
    );

  it('holds a hero’s class cards, and its job’s once it has one', () => {
    expect(ownersFor(reward)).toEqual(new Set(['magician']));
    expect(ownersFor(edited(reward, (run) => (heroesOf(run)[2].job_id = 'cleric')))).toEqual(
      new Set(['magician', 'cleric']),
    );
  });

  it('puts the card in its owner’s deck', () => {
    const run = reseeded(reward).find(
      (each) => offerOf(each, 'card').options[0].hero_id === 'hero_2',
    );
    const [{ card_id }] = offerOf(run, 'card').options;
    expect(heroesOf(claim(run, 'card'))[1].deck).toEqual([
      ...heroesOf(run)[1].deck,
      { card_id, upgraded: false },
    ]);
  });

  it('may show a fourth, by the chances of the humans still standing', () => {
    const sizes = (run) =>
      new Set(reseeded(run).map((each) => offerOf(each, 'card').options.length));
    const each = CATALOGUE.races.human.passive.modifiers.extraOfferChance;
    expect(sizes(ofRace('elf'))).toEqual(new Set([3]));
    expect(sizes(ofRace('human'))).toEqual(new Set([3, 4]));
    expect(
      extraCardChance(
        CATALOGUE,
        edited(ofRace('human'), (run) => knockDown(run, 0)),
      ),
    ).toBe(2 * each);
  });
});

describe('an item node', () => {
  const treasure = reach('item');

  it('offers equipment, a card and a relic', () => {
    expect(kindsOf(treasure)).toEqual(['item', 'card', 'relic']);
    expect(claim(treasure, 'item').run_state.inventory_state.items.at(-1)).toEqual(
      offerOf(treasure, 'item').options[0].item,
    );
  });

  it('offers gold once every relic is owned, and the same equipment as before', () => {
    const sated = edited(
      treasure,
      ({ run_state }) => (run_state.relics = Object.keys(CATALOGUE.relics)),
    );
    expect(kindsOf(sated)).toEqual(['item', 'card', 'gold']);
    expect(offerOf(sated, 'item')).toEqual(offerOf(treasure, 'item'));
  });
});

describe('the fourth hero', () => {
  const bossOf = (index) =>
    reach(
      'reward',
      (run) =>
        run.run_state.chapter_index === index &&
        currentNode(run).node_type === 'final_boss' &&
        hasRoom(run),
    );
  const claimed = (run) => after(run, { type: 'claim', offer: 2, option: 0 });

  it('is offered by the second chapter’s boss to a party of three, and by no other', () => {
    const three = bossOf(1);
    const four = edited(three, (run) => heroesOf(run).push(candidatesOf(CATALOGUE, run)[0]));
    expect(claimed(three).run_state.pending.kind).toBe('recruit');
    expect(claimed(four).run_state.pending.kind).toBe('node_result');
    expect(claimed(bossOf(0)).run_state.pending.kind).toBe('node_result');
  });

  it('is chosen from candidates at the party’s mean level, the missing class among them', () => {
    const choosing = edited(reach('recruit'), (run) =>
      heroesOf(run).forEach((hero, index) => (hero.level = [4, 8, 9][index])),
    );
    const candidates = candidatesOf(CATALOGUE, choosing);
    expect(candidates.map((hero) => hero.level)).toEqual([7, 7, 7]);
    expect(candidates[0].class_id).toBe('assassin');

    const joined = after(choosing, { type: 'recruit', candidate: 1 });
    expect(heroesOf(joined)[3]).toEqual(candidates[1]);
    expect(joined.run_state.party_state.selected_count).toBe(4);
    expect(new Set(heroesOf(joined).map((hero) => JSON.stringify(hero.formation_tile))).size).toBe(
      4,
    );
    expect(heroesOf(after(choosing, { type: 'recruit', candidate: null }))).toHaveLength(3);
  });

  it('does not count as healing in the node’s result', () => {
    const choosing = reach('recruit');
    const [taken, declined] = [0, null].map(
      (candidate) => after(choosing, { type: 'recruit', candidate }).run_state.pending.result,
    );
    expect(taken.hp_delta).toBe(declined.hp_delta);
  });
});
