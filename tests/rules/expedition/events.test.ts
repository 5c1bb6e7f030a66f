import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { sumOf } from '../../../src/rules/core/numbers';
import { choicesOf } from '../../../src/rules/expedition/eventScenes';
import { openNodes } from '../../../src/rules/expedition/graph';
import { hasRoom, heroesOf, ownedItems } from '../../../src/rules/expedition/party';
import { loadTranslator } from '../../../src/text/translator';
import { after, edited, knockDown, reach } from '../../support/expedition';
import { openTo } from '../../support/events';

const arrival = reach('event', hasRoom);
const EVENTS = Object.values(CATALOGUE.events);
const translators = await Promise.all([loadTranslator('en'), loadTranslator('ko')]);

function meeting(eventId, edit?) {
  return edited(arrival, (run) => {
    run.run_state.pending.event_id = eventId;
    run.run_state.gold = 500;
    run.run_state.relics = ['war_drum'];
    heroesOf(run)[0].equipment.WEAPON = { item_id: 'iron_sword', upgrade_level: 0, paid: 0 };
    for (const each of [run.run_state.core_state, ...heroesOf(run)])
      each.current_health = each.max_health - 1;
    edit?.(run);
  });
}

function destitute(run) {
  Object.assign(run.run_state, { gold: 0, relics: [], inventory_state: { items: [] } });
  run.run_state.core_state.current_health = 1;
  for (const hero of heroesOf(run)) {
    Object.assign(hero, {
      current_health: 1,
      equipment: { WEAPON: null, ARMOR: null, BOOTS: null },
    });
  }
  knockDown(run, 1);
  knockDown(run, 2);
}

/** The same choice made under many seeds. */
function tries(run, choiceId, count = 16) {
  return Array.from({ length: count }, (_, seed) =>
    after(
      edited(run, ({ run_state }) => (run_state.seed = `${seed}`)),
      { type: 'chooseEvent', choiceId },
    ),
  );
}

const outcomeOf = ({ run_state: { pending } }) =>
  (pending.result ?? pending.visit).scene.outcome_id;

describe.each(EVENTS)('$id', ({ id, choices, sequelTo }) => {
  const pasts = sequelTo ? CATALOGUE.events[sequelTo].choices.map((choice) => choice.id) : [''];

  it('has two or three choices whose odds add up, and sells no card or relic for gold', () => {
    for (const past of pasts) {
      const offered = choices.filter(({ after }) => after?.includes(past) ?? true);
      expect([2, 3]).toContain(offered.length);
    }
    for (const { outcomes, cost } of choices) {
      expect(sumOf(outcomes, ({ chance }) => chance)).toBe(100);
      const kinds = outcomes.flatMap(({ effects }) => effects.map(({ kind }) => kind));
      expect(kinds.filter((kind) => cost > 0 && ['card', 'relic'].includes(kind))).toEqual([]);
    }
  });

  it('leaves a party with nothing a choice, and kills neither its last hero nor its wagon', () => {
    const run = meeting(id, destitute);
    const open = choicesOf(CATALOGUE, run).filter(({ refusal }) => refusal === null);
    expect(open.length).toBeGreaterThan(0);
    for (const ended of open.flatMap((choice) =>
      tries(run, choice.id, choice.outcomes.length > 1 ? 6 : 1),
    )) {
      expect(heroesOf(ended)[0].current_health).toBeGreaterThan(0);
      expect(ended.run_state.core_state.current_health).toBeGreaterThan(0);
      expect(ended.run_state.gold).toBeGreaterThanOrEqual(0);
    }
  });

  it('can end in each way that it promises', () => {
    for (const choice of choices.filter(({ duel }) => !duel)) {
      const run = meeting(id, (each) => openTo(each, choice));
      expect(
        new Set(tries(run, choice.id, choice.outcomes.length > 1 ? 16 : 1).map(outcomeOf)),
      ).toEqual(new Set(choice.outcomes.map((outcome) => outcome.id)));
    }
  });

  it('has its words in both languages', () => {
    const terms = choicesOf(CATALOGUE, meeting(id));
    const outcomes = terms.flatMap((choice) => choice.outcomes);
    const keys = [
      ...[
        'name',
        'description',
        ...terms.map((choice) => `choices.${choice.id}`),
        ...outcomes.map((outcome) => `outcomes.${outcome.id}`),
      ].map((field) => `event.${id}.${field}`),
      ...outcomes.flatMap(({ effects }) => effects.map(({ text }) => text.key)),
    ];
    for (const text of translators) expect(keys.filter((key) => !text.has(key))).toEqual([]);
  });
});

it('shows the costs and odds that then apply', () => {
  const run = meeting('gambling_goblin', ({ run_state }) => (run_state.chapter_index = 1));
  const [{ id, cost, outcomes }] = choicesOf(CATALOGUE, run);
  const ends = tries(run, id, 200);
  const wins = ends.filter((ended) => outcomeOf(ended) === outcomes[0].id);
  const prize = outcomes[0].effects[0].text.values.amount;
  expect(new Set(ends.map((ended) => ended.run_state.gold))).toEqual(
    new Set([500 - cost, 500 - cost + prize]),
  );
  expect(Math.abs(wins.length / 2 - outcomes[0].chance)).toBeLessThan(12);
});

it('changes the party as its choices say', () => {
  const choose = (eventId, choiceId, edit) =>
    after(meeting(eventId, edit), { type: 'chooseEvent', choiceId });
  const [before] = heroesOf(arrival);
  expect(heroesOf(choose('old_master', 'drill'))[0].level).toBe(before.level + 1);
  expect(heroesOf(choose('sword_in_stone', 'carry'))[0].bonus_growth.str).toBeGreaterThan(
    before.bonus_growth.str,
  );
  expect(heroesOf(choose('phoenix_nest', 'bask', destitute)).some((hero) => hero.is_dead)).toBe(
    false,
  );
  expect(
    ownedItems(choose('travelling_smith', 'master')).some(({ item }) => item.upgrade_level === 1),
  ).toBe(true);
  expect(choose('broken_bridge', 'mend').run_state.core_state.max_health).toBeGreaterThan(
    arrival.run_state.core_state.max_health,
  );
  expect(choose('wandering_hero', 'hire').run_state.pending.kind).toBe('recruit');
});

it('stakes the share of the purse that it shows', () => {
  const run = meeting('dragon_bank');
  const [{ id, outcomes }] = choicesOf(CATALOGUE, run);
  const [won, lost] = outcomes.map(({ effects }) => effects[0].text.values.amount);
  expect(new Set(tries(run, id).map((ended) => ended.run_state.gold))).toEqual(
    new Set([500 + won, 500 - lost]),
  );
});

it('takes a relic in trade, never hands the same one back, and refuses a party with none', () => {
  for (const { run_state } of tries(meeting('prophecy_booth'), 'exchange', 60)) {
    expect(run_state.relics).toHaveLength(1);
    expect(run_state.relics).not.toContain('war_drum');
    expect(run_state.pending.result.consumed_resources).toEqual([
      { kind: 'relic', relic_id: 'war_drum' },
    ]);
  }
  const terms = choicesOf(CATALOGUE, meeting('prophecy_booth', destitute));
  expect(terms.find(({ id }) => id === 'exchange').refusal).toBe('noRelic');
});

const eventNode = (run) => openNodes(run).find((node) => node.node_type === 'event');
const crossroads = reach('route', (run) => hasRoom(run) && eventNode(run) !== undefined);

it.each(CATALOGUE.chapters.map(({ land }, index) => ({ land, index })))(
  'meets each event of the $land once, and gives way to treasure once all are seen',
  ({ land, index }) => {
    const local = EVENTS.filter(
      (event) => !event.sequelTo && [undefined, land].includes(event.land),
    );
    let seen = [];
    const visit = () =>
      after(
        edited(crossroads, ({ run_state }) =>
          Object.assign(run_state, { seen_events: seen, event_memories: [], chapter_index: index }),
        ),
        { type: 'chooseNode', nodeId: eventNode(crossroads).node_id },
      ).run_state;
    for (let visits = 0; visits < local.length; visits += 1) seen = visit().seen_events;
    expect(seen.toSorted()).toEqual(local.map(({ id }) => id).toSorted());
    expect(visit().pending.kind).toBe('item');
  },
);
