import { CATALOGUE } from '../../../src/content/catalogue';
import type { Battle } from '../../../src/rules/battle/battle';
import type { BattleSetup } from '../../../src/rules/battle/setup';
import { applyCommand, createBattle } from '../../../src/rules/battle/simulation';
import { placeAt } from '../../../src/rules/battle/units';
import { centreOf, tileAt, type Tile } from '../../../src/rules/core/geometry';
import { tableOf } from '../../../src/rules/core/table';
import { damageOf } from '../../../src/rules/effects/hits';
import {
  holdsInDuels,
  holdsOnlyOnRoad,
  RULE_NAMES,
  type RuleChanges,
} from '../../../src/rules/effects/ruleChanges';
import { prizeOf } from '../../../src/rules/showdown/showdown';
import {
  dummy,
  engage,
  heroEntry,
  order,
  PLAIN,
  run,
  setupOf,
  tile,
  wave,
} from '../../support/battle';
import { catalogueWith } from '../../support/madeUp';
import { proveRules } from '../../support/ruleProofs';

const HOME = tile(8, 11);
const DUMMY_WAVE = wave([{ enemyId: 'dummy' }]);

function battleUnder(rules: RuleChanges, deck: string[] = [], own: Partial<BattleSetup> = {}) {
  const catalogue = {
    ...catalogueWith(rules),
    maps: { plain: PLAIN },
    enemies: { ...CATALOGUE.enemies, ...tableOf([dummy()]) },
  };
  const heroes = [heroEntry('human:warrior', HOME, deck), heroEntry('elf:archer', tile(30, 20))];
  const cards = { tactics: [], relicPool: [] };
  const usual = { mapId: 'plain', relics: ['changed'], waves: [DUMMY_WAVE, DUMMY_WAVE], gold: 500 };
  return createBattle(catalogue, setupOf({ ...usual, heroes, cards, ...own }));
}

function playAt(battle: Battle, at: Tile) {
  const pileCardId = battle.state.piles.hand[0]!.id;
  return order(battle, { type: 'playCard', pileCardId, point: centreOf(at) });
}

/** Whether a card reaches an enemy five tiles away. */
function reaches(cardId: string) {
  return (rules: RuleChanges) => {
    const battle = battleUnder(rules, [cardId]);
    const [enemy] = engage(battle, tile(13, 11));
    const pileCardId = battle.state.piles.hand[0]!.id;
    applyCommand(battle, { type: 'playCard', pileCardId, point: centreOf(tile(13, 11)) });
    return enemy!.hp < enemy!.maxHp;
  };
}

function withTower(rules: RuleChanges, deck: string[] = []) {
  const battle = battleUnder(rules, deck);
  order(battle, { type: 'build', slot: 0, towerId: 'archer_1' });
  return battle;
}

function calledEarly(rules: RuleChanges) {
  const battle = battleUnder(rules, [], { pacing: { ...setupOf().pacing, breakSeconds: 1 } });
  engage(battle);
  run(battle, 2);
  order(battle, { type: 'callWave' });
  return battle;
}

function withMortar(rules: RuleChanges) {
  return battleUnder(rules, [], { modules: [{ module_id: 'mortar', level: 1 }] });
}

const TOWER_COST = CATALOGUE.towers.archer_1!.cost;

proveRules(
  RULE_NAMES.filter((name) => !holdsInDuels(name) && !holdsOnlyOnRoad(name)),
  {
    potionsShared: [
      1,
      (rules) => {
        const battle = battleUnder(rules, [], { potions: ['nettle_tea'] });
        engage(battle);
        order(battle, { type: 'usePotion', pocket: 0, targetId: battle.state.heroes[1]!.id });
        return battle.state.heroes.map(({ statuses }) => statuses.thorns);
      },
      [0, 4],
      [4, 4],
    ],
    towersCopy: [
      50,
      (rules) => {
        const battle = withTower(rules, ['Hit']);
        const tower = battle.state.towers[0]!;
        engage(battle, tileAt(tower));
        return playAt(battle, HOME).some(
          (event) => event.type === 'damaged' && event.sourceId === tower.id,
        );
      },
      false,
      true,
    ],
    widerShapes: [100, reaches('Sweep'), false, true],
    longerShapes: [100, reaches('Lance'), false, true],
    extraPulses: [
      2,
      (rules) => {
        const battle = battleUnder(rules, ['Ward']);
        engage(battle);
        const events = [...playAt(battle, HOME), ...run(battle, 300)];
        return events.filter(({ type }) => type === 'blockGained').length;
      },
      2,
      4,
    ],
    travelDraw: [
      1,
      (rules) => {
        const battle = battleUnder(rules, Array<string>(8).fill('Hop'));
        engage(battle);
        playAt(battle, tile(12, 11));
        return battle.state.piles.hand.length;
      },
      4,
      5,
    ],
    shorterTurns: [
      50,
      (rules) => battleUnder(rules).state.turnTicksLeft / battleUnder({}).state.turnTicksLeft,
      1,
      0.5,
    ],
    earlyCallTurn: [
      1,
      (rules) => {
        const battle = calledEarly(rules);
        order(battle, { type: 'pick', offer: null });
        run(battle, 1);
        return battle.state.turn;
      },
      1,
      2,
    ],
    moduleChargeKept: [
      50,
      (rules) => {
        const battle = withMortar({ ...rules, modulesReady: 1 });
        engage(battle, tile(16, 11));
        run(battle, 2);
        return battle.state.modules.map(({ actedAt, charge }) => [actedAt >= 0, charge > 0]);
      },
      [[true, false]],
      [[true, true]],
    ],
    modulesReady: [
      1,
      (rules) => {
        const battle = withMortar(rules);
        order(battle, { type: 'callWave' });
        return battle.state.modules[0]!.charge > 0;
      },
      false,
      true,
    ],
    riftSealed: [
      1,
      (rules) => {
        const battle = battleUnder(rules);
        const { base } = battle.state;
        const [enemy] = engage(battle);
        const origin = { kind: 'enemy', id: 'dummy' } as const;
        const hit = {
          source: enemy!,
          target: base,
          origin,
          kind: 'attack',
          type: 'true',
          base: 10,
          percents: [],
        } as const;
        const sides = [tile(21, 11), tile(19, 11), tile(20, 10), tile(20, 12)];
        return Math.max(
          ...sides.map((side) => {
            placeAt(enemy!, centreOf(side));
            return damageOf(battle, hit);
          }),
        );
      },
      80,
      40,
    ],
    fullRefunds: [
      1,
      (rules) => {
        const battle = withTower(rules);
        order(battle, { type: 'sell', slot: 0 });
        return battle.state.gold === 500;
      },
      false,
      true,
    ],
    dearerTowers: [100, (rules) => 500 - withTower(rules).state.gold, TOWER_COST, 2 * TOWER_COST],
    finerRerolls: [
      1,
      (rules) => {
        const battle = battleUnder(rules);
        const seen = [1, 2, 3, 4, 5].flatMap(() => {
          order(battle, { type: 'reroll' });
          return Object.values(battle.state.shop!.offers);
        });
        return seen.some((id) => CATALOGUE.items[id]!.rarity === 'common');
      },
      true,
      false,
    ],
    extraPickOffers: [
      1,
      (rules) =>
        calledEarly(rules).state.pick!.offers.length - calledEarly({}).state.pick!.offers.length,
      0,
      1,
    ],
    skippedPickGold: [
      40,
      (rules) => {
        const battle = calledEarly(rules);
        const before = battle.state.gold;
        order(battle, { type: 'pick', offer: null });
        return battle.state.gold - before;
      },
      0,
      40,
    ],
    showdownPrize: [
      8,
      (rules) => {
        const prizeUnder = (changes: RuleChanges) => {
          const battle = battleUnder(changes, ['Hit'], {
            waves: [wave([{ enemyId: 'ogre_king' }])],
          });
          const [boss] = engage(battle);
          return prizeOf(battle, {
            heroId: battle.state.heroes[0]!.id,
            bossId: boss!.id,
            moves: [],
          });
        };
        return prizeUnder(rules) - prizeUnder({});
      },
      0,
      8,
    ],
  },
);
