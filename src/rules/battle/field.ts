import { accessTo } from '../cards/access';
import type { Dealer } from '../cards/dealer';
import { fromPixels, isWithin, tileAt } from '../core/geometry';
import { raisedBy, sumOf } from '../core/numbers';
import type { Random } from '../core/random';
import { lookup } from '../core/table';
import type { Scaled } from '../effects/combatant';
import type { DamageType } from '../effects/damage';
import type { CardAccess, Cast, Defence, Hit, Listener } from '../effects/host';
import { createQueue, listenersIn } from '../effects/queue';
import { ruleAmong, type RuleName } from '../effects/ruleChanges';
import { scaleOf } from '../effects/scaling';
import { isShared, performShared } from '../effects/sharedOperations';
import type { Moment, Operation, Situation } from '../effects/vocabulary';
import { focusOf, type Battle, type Objective, type Route, type BattleKind } from './battle';
import { cardTableOf } from './cardTable';
import { TICKS_PER_SECOND } from './clock';
import { afterHit } from './combat/casualties';
import { armourOf, isBoss } from './combat/qualities';
import { refreshUnit } from './combat/refresh';
import { stun } from './combat/stun';
import {
  livingDefenders,
  livingEnemies,
  opponentsInRange,
  opponentsNear,
} from './combat/targeting';
import { towerPowerOf } from './combat/weapons';
import { isInSituation } from './deeds/situations';
import type { BattleCatalogue } from './definitions';
import { MEASURED_WAVES } from './endless/definitions';
import { currentSetup } from './endless/waveWindow';
import type { BattleEvent } from './events';
import type { FieldMap } from './fieldMap';
import { rerouteEnemies } from './ground/blockades';
import { comesThroughRift } from './ground/guardRing';
import { LANE_ROUTE } from './ground/laneRoute';
import { OBJECTIVES } from './ground/objectives';
import { ROAMING_ROUTE } from './ground/roamingRoute';
import { createTerrain, type Terrain } from './ground/terrain';
import { blowOnWagon, isRamming, takesWagonShare } from './ground/wagonBlows';
import { BATTLE_KINDS } from './kinds/kinds';
import { performInField } from './operations/fieldOperations';
import { leaderOf, PARTY_MOMENTS, partyBonus, partyPerks, standingHeroes } from './party';
import type { BattleSetup } from './setup';
import type { BattleState } from './state';
import { Tally } from './tally';
import type { Unit } from './units';

const ROUTES: Readonly<Record<BattleSetup['route'], Route>> = {
  roaming: ROAMING_ROUTE,
  lanes: LANE_ROUTE,
};

/** The name under which relics hear what a tower or its soldiers do. */
const TOWER_MOMENTS: Partial<Record<Moment, Moment>> = { hit: 'towerHit', kill: 'towerKill' };

/** What relics hear of a tactic. */
const BASE_MOMENTS: readonly Moment[] = ['cardPlayed', 'cardDiscarded', 'cardExhausted', 'kill'];

/** In pixels, for a splash that names no radius. */
export const USUAL_SPLASH = 56;
/** The least share of a hit that the wagon takes, whatever its guard. */
const LEAST_WAGON_PERCENT = 25;

/** The field as a host for effects. Its state and setup determine all that it goes on to do. */
export class Field implements Battle {
  setup: BattleSetup;
  readonly map: FieldMap;
  terrain: Terrain;
  readonly kind: BattleKind;
  readonly route: Route;
  readonly objective: Objective;
  readonly units: Map<number, Unit>;
  readonly random: Random;
  readonly dealer: Dealer<Unit>;
  readonly cards: CardAccess;
  readonly queue = createQueue<Unit>();
  readonly tally: Tally;
  party: Battle['party'];
  events: BattleEvent[] = [];

  constructor(
    readonly catalogue: BattleCatalogue,
    readonly given: BattleSetup,
    readonly state: BattleState,
  ) {
    const setup = currentSetup(catalogue, given, state);
    this.setup = setup;
    const { base, heroes, enemies, soldiers, blockades } = state;
    const towers = [...state.towers, ...state.soldTowers];
    const everyone = [base, ...heroes, ...enemies, ...soldiers, ...towers, ...blockades];
    this.units = new Map(everyone.sort((a, b) => a.id - b.id).map((unit) => [unit.id, unit]));
    this.map = lookup(catalogue.maps, setup.mapId);
    this.route = ROUTES[setup.route];
    this.objective = OBJECTIVES[setup.objective.kind];
    this.terrain = createTerrain(this.map, this.objective.hasWagon ? tileAt(base) : null);
    this.kind = BATTLE_KINDS[setup.kind];
    this.tally = new Tally(catalogue, setup.endless && MEASURED_WAVES);
    this.random = state.random;
    const { piles, random } = state;
    this.dealer = {
      piles,
      random,
      cards: catalogue.cards,
      rule: (name) => this.rule(name),
      table: cardTableOf(this),
    };
    this.cards = accessTo(this.dealer);
    this.party = partyPerks(catalogue, state.relics, setup.boons);
    rerouteEnemies(this);
  }

  emit(event: BattleEvent): void {
    this.events.push(event);
  }

  /** Cooldowns start with the first wave, or waiting for it would recharge them without end. */
  milliseconds(): number {
    const { tick, waves, endless } = this.state;
    const start = endless?.firstWaveAt ?? waves[0]?.startedAt ?? tick;
    return Math.floor(((tick - start) * 1000) / TICKS_PER_SECOND);
  }

  unit(id: number): Unit | undefined {
    return this.units.get(id);
  }

  group(cast: Cast<Unit>, who: 'allies' | 'aoe' | 'splash', radius?: number): readonly Unit[] {
    const { source, reached } = cast;
    if (reached && who !== 'allies') return reached.foes.filter((foe) => foe.hp > 0);
    if (who === 'splash') {
      return opponentsNear(this, source, focusOf(cast), fromPixels(radius ?? USUAL_SPLASH));
    }
    if (radius === undefined) {
      if (who === 'aoe') return opponentsInRange(this, source);
      return source.side === 'foe' ? livingEnemies(this) : standingHeroes(this);
    }
    if (who === 'aoe') return opponentsNear(this, source, source, fromPixels(radius));
    const friends = source.side === 'foe' ? livingEnemies(this) : livingDefenders(this);
    return friends.filter((friend) => isWithin(friend, source, fromPixels(radius)));
  }

  is(unit: Unit, quality: 'boss' | 'inStance' | Situation): boolean {
    if (quality === 'boss') return isBoss(this, unit);
    if (quality === 'inStance') return unit.kind === 'hero' && unit.stance !== null;
    return isInSituation(this, unit, quality);
  }

  power(source: Unit): number {
    switch (source.kind) {
      case 'hero':
        return source.stats.cardPower;
      case 'enemy':
        return this.setup.enemyScale.damage;
      case 'base': {
        const { heroes } = this.state;
        const mean = Math.floor(sumOf(heroes, (hero) => hero.stats.cardPower) / heroes.length);
        return raisedBy(mean, partyBonus(this, 'spellPower'));
      }
      default:
        return towerPowerOf(this);
    }
  }

  scale(source: Unit, what: Scaled): number {
    const power = this.power(source);
    if (source.kind === 'hero') return scaleOf(power, source.modifiers, what);
    return source.kind === 'base' ? scaleOf(power, this.party.modifiers, what) : power;
  }

  rule(name: RuleName): number {
    let amount = ruleAmong(this.party.holdings, name, this.setup.terms?.[name]);
    for (const hero of this.state.heroes) {
      if (hero.hp > 0) amount = ruleAmong(hero.holdings, name, amount);
    }
    return amount;
  }

  attackType(source: Unit): DamageType {
    if (source.kind !== 'hero') return 'physical';
    return lookup(this.catalogue.classes, source.hero.class_id).damageType;
  }

  defence({ source, target, ranged }: Hit<Unit>): Defence {
    const { damageTaken = 0, rangedResist = 0 } = target.modifiers;
    const { bossDamage = 0, wagonDamage = 0 } = source.modifiers;
    const percents = [100 + damageTaken];
    if (ranged) percents.push(100 - rangedResist);
    if (bossDamage && isBoss(this, target)) percents.push(100 + bossDamage);
    if (target.kind === 'base' || target.kind === 'blockade') percents.push(100 + wagonDamage);
    if (takesWagonShare(target)) percents.push(this.setup.wagonShare ?? 100);
    if (target.kind === 'base') {
      percents.push(Math.max(LEAST_WAGON_PERCENT, 100 - partyBonus(this, 'wagonGuard')));
      if (isRamming(source)) percents.push(this.catalogue.battleTuning.wagonBlows.first);
      if (comesThroughRift(this, source) && !this.rule('riftSealed'))
        percents.push(this.catalogue.battleTuning.riftDamage);
    }
    const { armour, magicArmour } = armourOf(this, target);
    return { armour, magicArmour, percents };
  }

  landed({ source, target }: Hit<Unit>, damage: number): number {
    const isOnWagon = target.kind === 'base' && isRamming(source);
    return isOnWagon ? blowOnWagon(this, source, damage) : damage;
  }

  listeners(moment: Moment, subject: Unit): readonly Listener[] {
    // A barracks holds its abilities only to pass them to its soldiers.
    const isBarracks =
      subject.kind === 'tower' && lookup(this.catalogue.towers, subject.defId).garrison !== null;
    const own = isBarracks ? [] : listenersIn(subject.holdings, moment, subject.counters);
    const heard = this.momentForRelics(moment, subject);
    if (!heard) return own;
    return [...own, ...listenersIn(this.party.holdings, heard, this.state.relicCounters)];
  }

  private momentForRelics(moment: Moment, subject: Unit): Moment | undefined {
    if (subject.kind === 'tower' || subject.kind === 'soldier') return TOWER_MOMENTS[moment];
    if (subject.kind === 'base') return BASE_MOMENTS.includes(moment) ? moment : undefined;
    if (subject.kind !== 'hero') return undefined;
    const isForEveryone = PARTY_MOMENTS.some((shared) => shared === moment);
    return !isForEveryone || subject === leaderOf(this) ? moment : undefined;
  }

  perform(operation: Operation, asked: Cast<Unit>): void {
    // A relic that hears a tactic acts from a hero, not from the wagon.
    const isOwnerless = asked.source.kind === 'base' && asked.origin.kind === 'relic';
    const cast = isOwnerless ? { ...asked, source: leaderOf(this) ?? asked.source } : asked;
    if (isShared(operation)) performShared(operation, cast, this);
    else performInField(operation, cast, this);
  }

  changed(unit: Unit): void {
    refreshUnit(this, unit);
  }

  halt(unit: Unit, seconds: number): void {
    stun(this, unit, seconds);
  }

  struck(hit: Hit<Unit>, hpLost: number): void {
    afterHit(this, hit, hpLost);
  }
}
