import isEqual from 'fast-deep-equal';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { streamOf } from '../../src/rules/core/random';
import { ruleOfEffect } from '../../src/rules/expedition/eventEffects';
import { choicesOf } from '../../src/rules/expedition/eventScenes';
import { legalCommands } from '../../src/rules/expedition/legalCommands';
import { offersOf } from '../../src/rules/expedition/offers';
import { heroesOf, ownedItems, refreshParty } from '../../src/rules/expedition/party';
import { currentNode } from '../../src/rules/expedition/position';
import type { Expedition } from '../../src/rules/expedition/state';
import { openVisit } from '../../src/rules/expedition/visit';
import { applyCommand as applyToProgress } from '../../src/rules/frontier/progress';
import { MAX_UPGRADE_LEVEL } from '../../src/rules/heroes/equipment';
import { maxLevel } from '../../src/rules/heroes/hero';
import {
  applyCommand as applyToTrials,
  isOver,
  legalChoices,
  startRun,
} from '../../src/rules/trials/run';
import { after, battleEnd, edited, knockDown, reach, wander } from '../support/expedition';
import { progressWith } from '../support/frontier';

const upgraded = (deck) => deck.map((card) => ({ ...card, upgraded: true }));

/** Ways in which a party can have nothing left to give, or nothing left to gain. */
const EXTREMES: Record<string, (run: Expedition) => void> = {
  penniless: ({ run_state }) => (run_state.gold = 0),
  rich: ({ run_state }) => (run_state.gold = 9999),
  bare(run) {
    Object.assign(run.run_state, { relics: [], inventory_state: { items: [] } });
    for (const hero of heroesOf(run)) hero.equipment = { WEAPON: null, ARMOR: null, BOOTS: null };
  },
  complete(run) {
    const { run_state } = run;
    run_state.relics = Object.keys(CATALOGUE.relics);
    run_state.party_state.tactics = upgraded(run_state.party_state.tactics);
    for (const { item } of ownedItems(run)) item.upgrade_level = MAX_UPGRADE_LEVEL;
    for (const hero of heroesOf(run)) {
      Object.assign(hero, { level: maxLevel(CATALOGUE), current_exp: 0, required_exp: 0 });
      hero.deck = upgraded(hero.deck);
    }
  },
  unhurt(run) {
    for (const each of [run.run_state.core_state, ...heroesOf(run)]) {
      each.current_health = each.max_health;
    }
    for (const hero of heroesOf(run)) hero.is_dead = false;
  },
  bereaved: (run) => knockDown(run, 1),
};

const PARTIES = [
  ['penniless', 'bare', 'unhurt'],
  ['penniless', 'complete', 'bare', 'unhurt'],
  ['rich', 'complete', 'unhurt'],
  ['rich', 'bare', 'bereaved'],
];

function made(run: Expedition, extremes: string[]): Expedition {
  return edited(run, (copy) => {
    for (const extreme of extremes) EXTREMES[extreme](copy);
    refreshParty(CATALOGUE, copy);
  });
}

const atEvent = reach('event');
const meeting = (event_id: string, run = atEvent) =>
  edited(run, ({ run_state }) => Object.assign(run_state.pending, { event_id }));
const choose = (choiceId: string) => ({ type: 'chooseEvent', choiceId }) as const;
const holdings = ({ run_state }: Expedition) => ({ ...run_state, pending: null });

/** Whether the gains that a choice holds out, without its costs, would change the run at all. */
function isAnyGainFelt(run: Expedition, eventId: string, choiceId: string): boolean {
  const event = CATALOGUE.events[eventId];
  const terms = choicesOf(CATALOGUE, run).find(({ id }) => id === choiceId);
  const { outcomes = [] } = event.choices.find(({ id }) => id === choiceId) ?? {};
  const gains = outcomes.flatMap(({ effects }, outcome) =>
    effects.filter((_, index) => !terms.outcomes[outcome].effects[index].isLoss),
  );
  // A choice with no gains is a way out, and says so.
  if (gains.length === 0) return true;
  const expedition = structuredClone(run);
  const happening = {
    catalogue: CATALOGUE,
    expedition,
    visit: openVisit(run),
    random: streamOf('gains'),
    hero: expedition.run_state.party_state.heroes[0],
  };
  for (const gain of gains) ruleOfEffect(gain).apply(gain, happening);
  return !isEqual(expedition, run);
}

describe.each(PARTIES.map((party) => [party.join(', '), party]))(
  'a party that is %s',
  (_, party) => {
    it('has an answer to every event, and is offered nothing that would do it no good', () => {
      for (const eventId of Object.keys(CATALOGUE.events)) {
        const run = meeting(eventId, made(atEvent, party));
        const legal = legalCommands(CATALOGUE, run);
        expect(legal, eventId).not.toEqual([]);
        for (const command of legal) {
          expect(after(run, command).run_state.pending.kind).not.toBe('event');
          const { choiceId } = command;
          expect(isAnyGainFelt(run, eventId, choiceId), `${eventId} ${choiceId}`).toBe(true);
        }
      }
    });

    it('has an answer at every stop of a run, and gains by every reward and service', () => {
      for (const { expedition } of wander(party.join())) {
        const { kind } = expedition.run_state.pending;
        if (['battle', 'trial', 'event_duel'].includes(kind)) continue;
        const run = made(expedition, party);
        const legal = legalCommands(CATALOGUE, run);
        expect(legal, kind).not.toEqual([]);
        if (!['reward', 'item', 'village'].includes(kind)) continue;
        for (const type of new Set(legal.map((each) => each.type))) {
          if (type === 'leaveVillage' || type === 'equip') continue;
          const commands = legal.filter((each) => each.type === type);
          for (const command of type === 'claim' ? commands : commands.slice(0, 1)) {
            const { gold } = run.run_state;
            const got = holdings(after(run, command));
            const unpaid = { ...got, gold: Math.max(gold, got.gold) };
            expect(isEqual(unpaid, holdings(run)), JSON.stringify(command)).toBe(false);
          }
        }
      }
    }, 20_000);
  },
);

it('offers a way round the saucepan knight only to a party that can do nothing else', () => {
  const stuck = meeting('saucepan_knight', made(atEvent, ['penniless', 'complete', 'bare']));
  expect(legalCommands(CATALOGUE, stuck)).toEqual([choose('walk_on')]);
  expect(holdings(after(stuck, choose('walk_on')))).toEqual(holdings(stuck));
  expect(legalCommands(CATALOGUE, meeting('saucepan_knight'))).not.toContainEqual(
    choose('walk_on'),
  );
});

it.each([
  ['ballad_monger', 'commission', 'highestLevel'],
  ['mushroom_ring', 'nap', 'fullHealth'],
  ['travelling_smith', 'axle', 'fullHealth'],
])('says why %s’s %s would do nothing', (eventId, choiceId, refusal) => {
  const run = meeting(eventId, made(atEvent, ['rich', 'complete', 'unhurt']));
  expect(choicesOf(CATALOGUE, run)).toContainEqual(
    expect.objectContaining({ id: choiceId, refusal }),
  );
});

describe('a chapter’s last battle', () => {
  const bossOf = (chapter: number) =>
    reach(
      'battle',
      (run) =>
        run.run_state.chapter_index === chapter && currentNode(run).node_type === 'final_boss',
    );

  it('offers no revival, since the party is revived anyway', () => {
    const battle = made(bossOf(0), ['bereaved']);
    const kinds = offersOf(CATALOGUE, after(battle, battleEnd(battle))).map(({ kind }) => kind);
    expect([kinds.length, kinds.includes('revival')]).toEqual([3, false]);
  });

  it('leads past the Demon King to the ending, as does a save that stands on his reward', () => {
    const battle = bossOf(CATALOGUE.chapters.length - 1);
    const atReward = edited(battle, ({ run_state }) =>
      Object.assign(run_state.pending, { kind: 'reward', picks: [] }),
    );
    const won = [
      after(battle, battleEnd(battle)),
      after(atReward, { type: 'claim', offer: 0, option: 0 }),
    ];
    for (const run of won) {
      const ended = after(run, { type: 'proceed' }, { type: 'proceed' });
      expect(ended.run_state.pending).toEqual({ kind: 'run_result', defeat: null });
    }
  });
});

describe('a visit’s account', () => {
  const village = made(reach('village'), ['rich', 'bare']);
  const place = { index: 0 };
  const buy = { type: 'buyItem', index: 0 } as const;
  const upgrade = { type: 'upgradeItem', place } as const;
  const accountOf = (run, ...commands) => {
    const { result } = after(run, ...commands, { type: 'leaveVillage' }).run_state.pending;
    const things = (rewards) => rewards.filter(({ kind }) => kind !== 'gold');
    return [things(result.granted_rewards), things(result.consumed_resources)];
  };

  it('shows an item that was bought and upgraded once, as it is', () => {
    expect(accountOf(village, buy, upgrade, upgrade)).toMatchObject([
      [{ kind: 'item', item: { upgrade_level: 2 } }],
      [],
    ]);
  });

  it('shows nothing of an item that was bought and sold', () => {
    expect(accountOf(village, buy, upgrade, { type: 'sellItem', place })).toEqual([[], []]);
  });

  it('shows one level card a hero, however many levels were gained', () => {
    const holder = edited(
      atEvent,
      ({ run_state }) => (run_state.relics = Object.keys(CATALOGUE.relics).slice(0, 1)),
    );
    const signed = after(meeting('imp_contract', holder), choose('sign'));
    expect(signed.run_state.pending.result.granted_rewards).toEqual(
      heroesOf(signed).map(({ hero_id, level }) => ({
        kind: 'level',
        hero_id,
        level,
        from: level - 2,
      })),
    );
  });
});

it.each([
  [
    'has everything',
    (run) => ({ ...run, deck: upgraded(run.deck), relics: Object.keys(CATALOGUE.relics) }),
  ],
  ['has next to nothing', (run) => ({ ...run, hp: 1, deck: run.deck.slice(0, 1) })],
])(
  'gives a climber who %s an answer at every step, and each does something or says not',
  (_, make) => {
    for (const classId of Object.keys(CATALOGUE.classes)) {
      let run = make(startRun(CATALOGUE, 'choices', classId));
      while (!isOver(run)) {
        const win = {
          type: 'finishDuel',
          summary: { won: true, hp: run.hp, turns: 1, potions: run.potions },
        };
        const legal = run.pending === 'duel' ? [win] : legalChoices(CATALOGUE, run);
        expect(legal, run.pending).not.toEqual([]);
        for (const command of legal.filter(({ type }) => !type.startsWith('skip'))) {
          const { state } = applyToTrials(CATALOGUE, run, command);
          expect({ ...state, pending: run.pending }, command.type).not.toEqual(run);
        }
        run = applyToTrials(CATALOGUE, run, legal[0]).state;
      }
    }
  },
);

it('refuses to reset Frontier’s upgrades when none is bought', () => {
  expect(applyToProgress(CATALOGUE, progressWith(), { type: 'resetUpgrades' })).toEqual({
    ok: false,
    reason: 'nothingToReset',
  });
});
