import { describe, expect, it } from 'vitest';
import { playDuel } from '../../../src/bots/duel/playDuel';
import { CATALOGUE } from '../../../src/content/catalogue';
import { entriesOf, expeditionReplay } from '../../../src/replay/recording';
import { playThrough } from '../../../src/replay/verify';
import { summaryOf } from '../../../src/rules/duel/duel';
import { endOfDuel, pendingDuelOf } from '../../../src/rules/expedition/duels';
import { effectsOf } from '../../../src/rules/expedition/eventCast';
import { cursesOf } from '../../../src/rules/expedition/lastingEffects';
import { choicesOf } from '../../../src/rules/expedition/eventScenes';
import { refusalOf } from '../../../src/rules/expedition/expedition';
import { openNodes } from '../../../src/rules/expedition/graph';
import { heroesOf } from '../../../src/rules/expedition/party';
import { reconcile } from '../../../src/rules/expedition/reconcile';
import { RUN_FORMAT } from '../../../src/save/run';
import { atEventOf } from '../../support/events';
import { after, edited, eventDuelEnd, knockDown, reach } from '../../support/expedition';

const EVENTS = Object.values(CATALOGUE.events);
const eventNode = (run) => openNodes(run).find((node) => node.node_type === 'event');
const crossroads = edited(
  reach('route', (run) => eventNode(run) !== undefined),
  (run) => Object.assign(run.run_state, { gold: 500, relics: ['war_drum'], potions: ['january'] }),
);
const enter = (run) => after(run, { type: 'chooseNode', nodeId: eventNode(run).node_id });
const arrival = edited(enter(crossroads), (run) => {
  for (const hero of heroesOf(run)) hero.current_health = hero.max_health - 1;
});
const choose = (eventId, choiceId, heroId?, run = arrival) =>
  after(atEventOf(eventId, run), { type: 'chooseEvent', choiceId, heroId });
const resultOf = (run) => run.run_state.pending.result;

it('has forty events, with duels, sequels and choices that answer to the party', () => {
  const having = (test) => EVENTS.filter(({ choices }) => choices.some(test)).length;
  expect(EVENTS.length).toBeGreaterThanOrEqual(40);
  expect(having(({ duel }) => duel)).toBeGreaterThanOrEqual(8);
  expect(having(({ keys }) => keys)).toBeGreaterThanOrEqual(10);
  expect(EVENTS.filter(({ sequelTo }) => sequelTo).length).toBeGreaterThanOrEqual(6);
  expect(new Set(EVENTS.map(({ art }) => art.centrepiece)).size).toBe(EVENTS.length);
});

it('has a choice for every race, and a way to every scar and curse', () => {
  const choices = EVENTS.flatMap((event) => event.choices);
  const named = choices.flatMap((each) => [...effectsOf(each), ...(each.keys ?? [])]);
  const curses = Object.values(CATALOGUE.cards).filter(({ kind }) => kind === 'curse');
  const wanted = [
    ...Object.keys(CATALOGUE.races),
    ...Object.keys(CATALOGUE.scars),
    ...curses.map(({ id }) => id),
  ];
  expect(named.map(({ id }) => id)).toEqual(expect.arrayContaining(wanted));
});

const DUELS = EVENTS.flatMap(({ id, choices }) =>
  choices.filter(({ duel }) => duel).map((choice) => [id, choice.id]),
);

it.each(DUELS)('%s goes on after either end of its duel', (eventId, choiceId) => {
  const begun = choose(eventId, choiceId, 'hero_2');
  expect(pendingDuelOf(CATALOGUE, begun).hero.class_id).toBe('archer');
  const won = after(begun, eventDuelEnd(begun));
  const lost = after(begun, eventDuelEnd(begun, { won: false, hp: 0 }));
  expect([won, lost].map((run) => resultOf(run).scene.outcome_id)).toEqual(['won', 'lost']);
  expect(resultOf(won).granted_rewards).not.toEqual([]);
  expect(heroesOf(lost)[1]).toMatchObject({ current_health: 1, is_dead: false });
});

describe('an event’s duel', () => {
  it('takes the hero’s wounds in and out, and marks that hero alone', () => {
    const hurt = edited(arrival, (run) => {
      const [, hero] = heroesOf(run);
      hero.current_health = Math.round(hero.max_health / 2);
    });
    const begun = choose('boar_joust', 'enter', 'hero_2', hurt);
    const { hp, maxHp, turnLimit } = pendingDuelOf(CATALOGUE, begun);
    expect([hp / maxHp, turnLimit]).toEqual([expect.closeTo(0.5, 1), 4]);
    const heroes = heroesOf(after(begun, eventDuelEnd(begun, { hp: Math.round(hp / 2) })));
    expect(heroes[1].current_health / heroes[1].max_health).toBeCloseTo(0.25, 1);
    expect(heroes.map(({ traits }) => traits.includes('outrider'))).toEqual([false, true, false]);
  });

  it('leaves relics and potions on the wagon when it is unaided, and its wounds in the duel', () => {
    const exam = choose('hero_licence', 'practical');
    expect(pendingDuelOf(CATALOGUE, exam)).toMatchObject({ relics: [], potions: [] });
    expect(after(exam, eventDuelEnd(exam)).run_state.potions).toEqual(['january']);
    const library = choose('overdue_library', 'dispute');
    const dazes = ({ deck }) => deck.filter(({ card_id }) => card_id === 'Daze').length;
    expect(dazes(pendingDuelOf(CATALOGUE, library))).toBe(2);
    expect(dazes(heroesOf(after(library, eventDuelEnd(library)))[0])).toBe(0);
  });

  it('refuses a hero who is down', () => {
    const run = edited(atEventOf('boar_joust', arrival), (copy) => knockDown(copy, 1));
    const command = { type: 'chooseEvent', choiceId: 'enter', heroId: 'hero_2' };
    expect(refusalOf(CATALOGUE, run, command)).toBe('noSuchHero');
  });

  it('is saved, and played again from the log', () => {
    const from = atEventOf('lost_property', arrival);
    const command = { type: 'chooseEvent', choiceId: 'manager', heroId: 'hero_3' };
    const begun = after(from, command);
    expect(reconcile(CATALOGUE, RUN_FORMAT.schema.parse(begun))).toEqual(begun);
    const duel = playDuel(CATALOGUE, pendingDuelOf(CATALOGUE, begun), 'novice');
    const end = endOfDuel(begun, summaryOf(duel));
    const entries = [{ command }, { command: end, duel: duel.log }].flatMap(entriesOf);
    const replay = { ...expeditionReplay(after(begun, end), entries), from };
    const playing = playThrough(CATALOGUE, replay, 'unfinished');
    let step = playing.next();
    while (!step.done) step = playing.next();
    expect(step.value).toMatchObject({ ok: true });
  });
});

describe.each(EVENTS.filter(({ sequelTo }) => sequelTo))('$id', ({ id, sequelTo, choices }) => {
  it('returns at the first event once it is due, with a choice for what was chosen, and only once', () => {
    for (const { id: choiceId } of CATALOGUE.events[sequelTo].choices) {
      const memory = choose(sequelTo, choiceId).run_state.event_memories.at(-1);
      expect(memory).toMatchObject({ event_id: sequelTo, choice_id: choiceId });
      const later = (nodes, seen = []) =>
        enter(
          edited(crossroads, ({ run_state }) => {
            run_state.event_memories = [{ ...memory, step: memory.step - nodes }];
            run_state.seen_events.push(...seen);
          }),
        );
      const { sequelAfter } = CATALOGUE.expeditionTuning.events;
      expect(later(sequelAfter - 1).run_state.pending.event_id).not.toBe(id);
      expect(later(sequelAfter, [id]).run_state.pending.event_id).not.toBe(id);
      const offered = choicesOf(CATALOGUE, later(sequelAfter)).map((choice) => choice.id);
      const recalling = choices.filter((choice) => choice.after && offered.includes(choice.id));
      expect(recalling.map((choice) => choice.after)).toEqual([expect.arrayContaining([choiceId])]);
    }
  });
});

it('opens a choice to a standing hero of the right race, or to a module', () => {
  const last = (eventId, edit: (run) => void = () => {}) =>
    choicesOf(CATALOGUE, edited(atEventOf(eventId, arrival), edit)).at(-1);
  expect(last('tooth_fairy')).toMatchObject({ refusal: null, openers: [{ heroId: 'hero_1' }] });
  expect(last('tooth_fairy', (run) => knockDown(run, 0)).refusal).toBe('lacksKey');
  expect(last('boar_joust').refusal).toBe('lacksKey');
  const ram = (run) => (run.run_state.modules = [{ module_id: 'ram', level: 1 }]);
  expect(last('boar_joust', ram)).toMatchObject({ refusal: null, openers: [{ heroId: null }] });
});

it('gives a scar, a module, a potion and a curse, and lifts the curse', () => {
  expect(heroesOf(choose('tooth_fairy', 'sell', 'hero_3'))[2].scars).toContain('gold_tooth');
  const stripped = choose('last_party', 'strip', 'hero_2');
  expect(stripped.run_state.modules).toHaveLength(arrival.run_state.modules.length + 1);
  expect(cursesOf(CATALOGUE, stripped)).toMatchObject([{ heroId: 'hero_2' }]);
  const cursed = edited(stripped, (run) => (run.run_state.pending = arrival.run_state.pending));
  const cured = choose('tooth_fairy', 'checkup', undefined, cursed);
  expect(cursesOf(CATALOGUE, cured)).toEqual([]);
  expect(cured.run_state.potions).toContain('red_remedy');
});
