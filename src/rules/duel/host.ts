import { accessTo } from '../cards/access';
import type { Dealer } from '../cards/dealer';
import { lookup } from '../core/table';
import { isAlive, type Combatant, type Power } from '../effects/combatant';
import type { EffectHost } from '../effects/host';
import { sumModifiers, type Modifiers } from '../effects/modifiers';
import { createQueue, listenersIn } from '../effects/queue';
import { ruleAmong, type RuleName } from '../effects/ruleChanges';
import { scaleOf } from '../effects/scaling';
import { isShared, performShared } from '../effects/sharedOperations';
import { statusModifiersOf } from '../effects/statuses';
import type { DuelCatalogue } from './definitions';
import { HERO_ID, livingFoes, type DuelEvent, type DuelState } from './state';
import { classHoldingsOf } from '../heroes/calling';
import { bringIn } from './foes';
import { noteHit, softened } from './tricks';

/** A duel uses the numbers printed on the cards. */
const PRINTED_POWER = 100;

export interface DuelHost extends EffectHost<Combatant> {
  readonly catalogue: DuelCatalogue;
  readonly state: DuelState;
  readonly dealer: Dealer;
  emit(event: DuelEvent): void;
  modifiersOf(unit: Combatant): Modifiers;
}

/** Lets the shared effects act on a duel's state, and reports what they do to `emit`. */
export function createHost(
  catalogue: DuelCatalogue,
  state: DuelState,
  emit: (event: DuelEvent) => void = () => undefined,
): DuelHost {
  const relics = state.relics.map((id): Power => ({
    origin: { kind: 'relic', id },
    perks: lookup(catalogue.relics, id).perks,
  }));
  const kit = classHoldingsOf(catalogue, state.classId).concat(relics);
  let held = kit;

  function holdingsOf(unit: Combatant): readonly Power[] {
    if (unit.side !== 'party') return unit.powers;
    // Powers are only ever added, so their number shows whether they have changed.
    if (held.length !== kit.length + unit.powers.length) held = kit.concat(unit.powers);
    return held;
  }

  function modifiersOf(unit: Combatant): Modifiers {
    const sources = holdingsOf(unit).map(({ perks }) => perks.modifiers);
    sources.push(statusModifiersOf(unit.statuses));
    return sumModifiers(sources);
  }

  function rule(name: RuleName): number {
    return ruleAmong(holdingsOf(state.hero), name, state.terms?.[name]);
  }

  function isBoss(unit: Combatant): boolean {
    const foe = state.foes.find(({ id }) => id === unit.id);
    return foe !== undefined && lookup(catalogue.duelFoes, foe.enemyId).boss === true;
  }

  const dealer: Dealer = {
    piles: state.piles,
    random: state.random,
    cards: catalogue.cards,
    rule,
    killCounts: catalogue.duelTuning.killCounts,
    table: { host: () => host, casterOf: () => state.hero, ownerFor: () => HERO_ID },
  };

  const host: DuelHost = {
    dealer,
    catalogue,
    state,
    emit,
    modifiersOf,
    random: state.random,
    queue: createQueue(),
    cards: accessTo(dealer),
    milliseconds: () => state.turn * catalogue.duelTuning.secondsPerTurn * 1000,
    unit: (id) => [state.hero, ...state.foes].find((unit) => unit.id === id),
    group({ source }, who) {
      const isParty = (source.side === 'party') === (who === 'allies');
      return isParty ? [state.hero].filter(isAlive) : livingFoes(state);
    },
    is: (unit, quality) => quality === 'boss' && isBoss(unit),
    power: () => PRINTED_POWER,
    scale: (source, what) => scaleOf(PRINTED_POWER, modifiersOf(source), what),
    rule,
    attackType: () => 'true',
    defence: ({ source, target, kind }) => ({
      armour: 0,
      magicArmour: 0,
      percents: [
        100 + (modifiersOf(target).damageTaken ?? 0),
        source.side === 'foe' && kind !== 'poison' ? state.foeScale.damage : 100,
      ],
    }),
    soften: (hit, damage) => softened(state, hit, damage),
    listeners: (moment, subject) => listenersIn(holdingsOf(subject), moment, subject.counters),
    perform(operation, cast) {
      if (operation.op === 'summon') return bringIn(catalogue, state, operation, cast.source.id);
      if (!isShared(operation)) throw new Error(`"${operation.op}" means nothing in a duel`);
      performShared(operation, cast, host);
    },
    // Nothing in a duel is derived from a unit's powers or HP, so nothing needs refreshing.
    changed: () => undefined,
    struck: (hit, hpLost) => noteHit(catalogue, state, hit, hpLost),
  };
  return host;
}
