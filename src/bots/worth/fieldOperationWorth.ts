import type { Battle } from '../../rules/battle/battle';
import { armourOf } from '../../rules/battle/combat/qualities';
import { livingEnemies } from '../../rules/battle/combat/targeting';
import type { FieldName } from '../../rules/battle/operations/fieldRule';
import type { Enemy, HeroUnit } from '../../rules/battle/units';
import type { Operation } from '../../rules/effects/vocabulary';
import { caughtBy, LASTING_TURNS, TURN_SECONDS } from '../drafting/company';
import { worthOnEnemy, worthOnHeroes, worthOnTowers } from '../drafting/modifierWorth';
import {
  frailtyOf,
  harmWorth,
  isDistant,
  MAJOR_PLAY,
  missingPoints,
  toPoints,
  type Play,
} from './play';
import { WAGON_OPERATION_WORTH } from './wagonOperationWorth';
import type { WorthRule, WorthRules } from './worthRule';

/** For the whole of a hero's basic attack, and of its HP. */
const HERO_POINTS = { attack: 2, hp: 18 };
/** For slowing or holding one enemy. */
const HINDRANCE = 1.1;
/** What the party deals to one enemy while a curse lasts. */
const MOST_EXPOSED = 30;
/** With fewer than this, a hero does more by fighting than by serving the towers. */
const FEW_TOWERS = 2;

function heavyBlow(_: Operation, play: Play, enemy: Enemy): number {
  return harmWorth(play, enemy, MAJOR_PLAY);
}

/** Holding an enemy up is worth more the more HP it has left. */
function delay(_: Operation, play: Play, enemy: Enemy): number {
  return harmWorth(play, enemy, HINDRANCE) + toPoints(play, enemy.hp) / 20;
}

function whileFighting(_: Operation, __: Play, hero: HeroUnit): number {
  return hero.targetId === null ? 0 : 5;
}

/** A stance goes to a hero who has none, if it takes away no splash and has towers to serve. */
function suits({ state }: Battle, operation: Operation<'stance'>, hero: HeroUnit): boolean {
  if (operation.modifiers.towerDamage && state.towers.length < FEW_TOWERS) return false;
  return hero.stance === null && !(operation.single && hero.modifiers.splash);
}

const OBSTACLE: WorthRule<'blockade' | 'detour'> = {
  usual: ({ seconds }) => 0.8 * seconds,
  onBattle: (_, { battle }) => livingEnemies(battle).filter(isDistant).length / 2,
  placesItself: true,
};

const ONLY_ENEMIES_USE = { usual: (): number => 0 };

export const FIELD_OPERATION_WORTH: WorthRules<FieldName> = {
  ...WAGON_OPERATION_WORTH,
  strike: { usual: ({ percent }) => (HERO_POINTS.attack * percent) / 100, onEnemy: heavyBlow },
  healPercent: {
    usual: ({ percent }) => (HERO_POINTS.hp * percent) / 100,
    onHero({ percent }, play, hero) {
      const amount = toPoints(play, (hero.maxHp * percent) / 100);
      return Math.min(amount, missingPoints(play, hero)) * frailtyOf(hero);
    },
  },
  shield: { usual: ({ percent }) => (HERO_POINTS.hp * percent) / 100, onHero: whileFighting },
  buff: {
    usual({ modifiers, seconds, to }, company) {
      if (to === 'target' || to === 'splash') return worthOnEnemy(modifiers);
      const turns = seconds ? seconds / TURN_SECONDS : LASTING_TURNS;
      return worthOnHeroes(modifiers, company, 1 / company.heroes) * turns;
    },
    onEnemy({ modifiers: { armour = 0, damageTaken = 0 } }, play, enemy) {
      const percent = damageTaken + Math.min(-armour, armourOf(play.battle, enemy).armour);
      const exposed = Math.min(toPoints(play, enemy.hp), MOST_EXPOSED);
      return harmWorth(play, enemy, HINDRANCE + (exposed * percent) / 100);
    },
    onHero: whileFighting,
    helpsEveryAlly: true,
  },
  stun: { usual: ({ seconds }) => HINDRANCE * seconds, onEnemy: delay },
  knockback: { usual: () => 1, onEnemy: delay },
  slay: { usual: () => 8, onEnemy: heavyBlow },
  stance: {
    usual: ({ modifiers }, company) =>
      LASTING_TURNS * worthOnHeroes(modifiers, company, 1 / company.heroes),
    onHero: (operation, { battle }, hero) =>
      suits(battle, operation, hero) ? 10 + hero.stats.attack / 100 : 0,
  },
  zone: {
    usual({ radius, seconds, modifiers = {}, effects = [] }, company, nested) {
      // Most enemies do not stay on it for long.
      const ticks = 0.4 * seconds * nested.effects(effects, company);
      return caughtBy(radius, company) * (worthOnEnemy(modifiers) + ticks);
    },
    onEnemy: ({ effects, seconds }, play, enemy) =>
      harmWorth(play, enemy, effects ? seconds : HINDRANCE),
  },
  telegraph: {
    // Some walk out of the mark before it bursts.
    usual: ({ radius, effects }, company, nested) =>
      0.7 * caughtBy(radius, company) * nested.effects(effects, company),
    onEnemy: heavyBlow,
    onHero: whileFighting,
  },
  blockade: OBSTACLE,
  detour: OBSTACLE,
  divert: { usual: () => 1 },
  join: { usual: () => 0, onBattle: () => 0 },
  regroup: { usual: () => -2, onBattle: () => -5 },
  muster: {
    usual: ({ count, seconds }) => 0.22 * count * seconds,
    onBattle: (_, { battle, cast }) => (battle.group(cast, 'splash').length > 0 ? 10 : 0),
  },
  towerBuff: {
    usual: ({ modifiers, seconds }, company) =>
      (worthOnTowers(modifiers, company) * seconds) / TURN_SECONDS,
    onBattle(_, { battle }) {
      const firing = battle.state.towers.filter(({ targetId }) => targetId !== null);
      return firing.length * 2.2;
    },
  },
  repair: { usual: ({ amount }) => amount * 0.5, onHero: whileFighting },
  gold: { usual: ({ amount }) => amount * 0.7, onHero: whileFighting },
  summon: ONLY_ENEMIES_USE,
  split: ONLY_ENEMIES_USE,
  blink: ONLY_ENEMIES_USE,
  perish: ONLY_ENEMIES_USE,
  steal: ONLY_ENEMIES_USE,
  freezeTower: ONLY_ENEMIES_USE,
};
