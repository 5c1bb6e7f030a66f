import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import {
  holdsOnlyOnRoad,
  RULE_NAMES,
  type RuleChanges,
} from '../../../src/rules/effects/ruleChanges';
import { battleSetupOf } from '../../../src/rules/expedition/battles';
import { pocketsOf } from '../../../src/rules/expedition/belt';
import type { ExpeditionCommand } from '../../../src/rules/expedition/commands';
import { applyCommand } from '../../../src/rules/expedition/expedition';
import { openNodes } from '../../../src/rules/expedition/graph';
import { relicsOnOffer } from '../../../src/rules/expedition/loot';
import { offersOf } from '../../../src/rules/expedition/offers';
import { heroesOf } from '../../../src/rules/expedition/party';
import { currentNode } from '../../../src/rules/expedition/position';
import type { Expedition } from '../../../src/rules/expedition/state';
import { priceOf } from '../../../src/rules/expedition/village';
import { battleEnd, edited, knockDown, reach } from '../../support/expedition';
import { catalogueWith } from '../../support/madeUp';
import { proveRules } from '../../support/ruleProofs';

function holding(start: Expedition) {
  return edited(start, (copy) => {
    Object.assign(copy.run_state, { relics: ['changed'], gold: 1000, potions: [] });
    copy.run_state.core_state = { max_health: 1000, current_health: 500 };
    for (const hero of heroesOf(copy)) hero.current_health = 1;
  });
}

const isQuiet = (node: { flags: readonly string[] }) => !node.flags.includes('fight');
const FIGHT = reach(
  'battle',
  (run) => currentNode(run).node_type === 'battle' && run.run_state.history.battles_won > 0,
);
const FORK = holding(reach('route', (run) => openNodes(run).some(isQuiet)));

function afterUnder(rules: RuleChanges, run: Expedition, command: ExpeditionCommand) {
  const potionTuning = { ...CATALOGUE.potionTuning, dropChance: 0 };
  const outcome = applyCommand({ ...catalogueWith(rules), potionTuning }, run, command);
  if (!outcome.ok) throw new Error(outcome.reason);
  return outcome.state.run_state;
}

/** A victory with the dare won, 1000 gold, the first hero down and the others on 1 HP. */
function victory(rules: RuleChanges) {
  const run = edited(holding(FIGHT), (copy) => knockDown(copy, 0));
  const plain = edited(run, (copy) => void (copy.run_state.relics = []));
  return afterUnder(rules, run, battleEnd(plain, { dare_won: true }));
}

const goldAfter = (rules: RuleChanges) => victory(rules).gold;

proveRules(RULE_NAMES.filter(holdsOnlyOnRoad), {
  extraPockets: [1, (rules) => pocketsOf(catalogueWith(rules), FORK), 3, 4],
  potionsAlwaysDrop: [1, (rules) => victory(rules).potions.length, 0, 1],
  restAtStops: [
    20,
    (rules) => {
      const nodeId = openNodes(FORK).find(isQuiet)!.node_id;
      return afterUnder(rules, FORK, { type: 'chooseNode', nodeId }).core_state.current_health;
    },
    500,
    700,
  ],
  extraCardOptions: [
    2,
    (rules) => {
      const run = holding(reach('reward'));
      const cardsUnder = (changes: RuleChanges) =>
        offersOf(catalogueWith(changes), run).find(({ kind }) => kind === 'card')!.options.length;
      return cardsUnder(rules) - cardsUnder({});
    },
    0,
    2,
  ],
  dareGold: [90, goldAfter, 1000, 1090],
  interest: [6, goldAfter, 1000, 1060],
  tithe: [12, goldAfter, 1000, 880],
  villageDiscount: [
    50,
    (rules) => {
      const run = holding(reach('village'));
      const [usual, changed] = [{}, rules].map((each) =>
        priceOf(catalogueWith(each), run, { type: 'repairWagon' })!,
      );
      return Math.round(usual! / changed!);
    },
    1,
    2,
  ],
  fallenRise: [25, (rules) => victory(rules).party_state.heroes[0]!.is_dead, true, false],
  recoveryBarred: [
    1,
    (rules) => victory(rules).party_state.heroes[1]!.current_health > 1,
    true,
    false,
  ],
});

function bossRelicsOffered(run: Expedition) {
  const prizes = offersOf(CATALOGUE, run).flatMap(({ options }) => options);
  return prizes.filter(
    (prize) => prize.kind === 'relic' && CATALOGUE.relics[prize.relic_id]!.ofBoss,
  );
}

test('a chapter’s last boss offers three bosses’ relics, which nothing else offers', () => {
  const reward = reach('reward', (run) => currentNode(run).flags.includes('ends_chapter'));
  expect(bossRelicsOffered(reward)).toHaveLength(3);
  expect(relicsOnOffer(CATALOGUE, reward).filter(({ ofBoss }) => ofBoss)).toEqual([]);
});

test('a party is not offered a relic that it cannot use', () => {
  const offered = (run: Expedition) => relicsOnOffer(CATALOGUE, run).map(({ id }) => id);
  const bare = edited(FIGHT, (copy) => Object.assign(copy.run_state, { modules: [], relics: [] }));
  const fitted = edited(
    bare,
    (copy) => void copy.run_state.modules.push({ module_id: 'mortar', level: 1 }),
  );
  expect(offered(bare)).not.toContain('flywheel');
  expect(offered(fitted)).toContain('flywheel');
  // The first party has a warrior and no assassin.
  expect(offered(bare)).toContain('boiling_kettle');
  expect(offered(bare)).not.toContain('maracas');
});

test('a pick between waves is never a relic of the road alone', () => {
  const { relicPool } = battleSetupOf(CATALOGUE, FIGHT).cards!;
  expect(relicPool).toContain('piggy_bank');
  expect(relicPool).not.toContain('coupon');
});
