import { fromPixels, isWithin } from '../../core/geometry';
import { percentOf } from '../../core/numbers';
import { phrase } from '../../core/phrase';
import { lookup } from '../../core/table';
import { enqueue } from '../../effects/queue';
import type { Battle } from '../battle';
import { ticksOf } from '../clock';
import type { BattleEvent } from '../events';
import type { Mark } from '../mark';
import { standingHeroes } from '../party';
import { positionOf } from '../units';
import { hasPost, isTimed, levelOf, type ModuleDef, type ModuleState } from './definitions';
import { MODULE_AIMS } from './moduleAims';
import { carryCrew, crewOf, postOf } from './posts';

/** A module that kept it all would act on every tick. */
const MOST_CHARGE_KEPT = 75;

function defOf({ catalogue }: Battle, { module_id }: ModuleState): ModuleDef {
  return lookup(catalogue.modules, module_id);
}

function fullChargeOf(battle: Battle, module: ModuleState): number {
  const { charge } = levelOf(battle.catalogue.modules, module);
  return isTimed(defOf(battle, module).fuel) ? ticksOf(charge) : charge;
}

export function chargePercentOf(battle: Battle, module: ModuleState): number {
  return Math.floor((100 * module.charge) / fullChargeOf(battle, module));
}

export function isJammed({ state }: Battle, module: ModuleState): boolean {
  return state.tick < module.jammedUntil;
}

/** It neither charges nor acts for a while, and keeps the charge that it had. */
export function jamModule(battle: Battle, module: ModuleState, seconds: number): void {
  module.jammedUntil = Math.max(module.jammedUntil, battle.state.tick + ticksOf(seconds));
  battle.emit({ type: 'moduleJammed', moduleId: module.module_id });
}

function addCharge(battle: Battle, module: ModuleState): void {
  module.charge = Math.min(module.charge + 1, fullChargeOf(battle, module));
}

function isFuelledThisTick(battle: Battle, { id, fuel }: ModuleDef): boolean {
  if (fuel === 'crew') return crewOf(battle, id) !== undefined;
  if (fuel === 'walking') return standingHeroes(battle).some((hero) => hero.path.length > 0);
  return fuel === 'time';
}

function isFuelledBy(battle: Battle, { fuel, reach }: ModuleDef, event: BattleEvent): boolean {
  switch (event.type) {
    case 'cardPlayed':
      return (
        fuel === 'attackCards' && lookup(battle.catalogue.cards, event.cardId).kind === 'attack'
      );
    case 'cardDiscarded':
      return fuel === 'discards';
    case 'baseHurt':
      return fuel === 'wagonHits';
    case 'damaged':
      return (
        fuel === 'heroHits' &&
        event.kind === 'attack' &&
        battle.units.get(event.targetId)?.kind === 'hero'
      );
    case 'enemyKilled':
      // Summons carry no gold, or a summoner left alive would be a mine.
      return (
        fuel === 'nearKills' &&
        event.gold > 0 &&
        isWithin(event.at, battle.state.base, fromPixels(reach))
      );
    default:
      return false;
  }
}

/** Feeds the events of a tick or a command to the modules that run on them. */
export function fuelModules(battle: Battle): void {
  for (const module of battle.state.modules) {
    if (isJammed(battle, module)) continue;
    const def = defOf(battle, module);
    for (const event of battle.events) {
      if (isFuelledBy(battle, def, event)) addCharge(battle, module);
      if (event.type === 'waveStarted' && battle.rule('modulesReady'))
        module.charge = fullChargeOf(battle, module);
    }
  }
}

function act(battle: Battle, module: ModuleState, def: ModuleDef): void {
  const aim = MODULE_AIMS[def.aim](battle, def);
  if (!aim) return;
  const { base, tick } = battle.state;
  module.charge = percentOf(
    module.charge,
    Math.min(MOST_CHARGE_KEPT, battle.rule('moduleChargeKept')),
  );
  module.actedAt = tick;
  battle.emit({ type: 'moduleActed', moduleId: def.id, at: aim.point ?? positionOf(base) });
  const { effects } = levelOf(battle.catalogue.modules, module);
  enqueue(battle, effects, {
    source: aim.ally ?? base,
    origin: { kind: 'module', id: def.id },
    ...aim,
  });
}

/** Modules run on wave time, so waiting between waves earns nothing from them. */
export function advanceModules(battle: Battle): void {
  if (battle.state.phase !== 'waveRunning') return;
  for (const module of battle.state.modules) {
    const def = defOf(battle, module);
    if (def.fuel === 'crew') carryCrew(battle, def.id);
    if (isJammed(battle, module)) continue;
    if (isFuelledThisTick(battle, def)) addCharge(battle, module);
    if (module.charge >= fullChargeOf(battle, module)) act(battle, module, def);
  }
}

/** In pixels: how far the wagon's modules light the ground at night. */
export function moduleLightOf(battle: Battle): number {
  const lights = battle.state.modules
    .filter((module) => !isJammed(battle, module))
    .map((module) => levelOf(battle.catalogue.modules, module).light ?? 0);
  return Math.max(0, ...lights);
}

/** Each post that a hero could use now. */
export function postMarksOf(battle: Battle): Mark[] {
  return battle.state.modules.flatMap((module) => {
    const def = defOf(battle, module);
    if (!hasPost(def) || isJammed(battle, module) || crewOf(battle, def.id)) return [];
    if (def.aim === 'visitor' && chargePercentOf(battle, module) < 100) return [];
    // An empty post explains itself between waves, and then keeps out of the fight's way.
    const isQuiet = def.fuel === 'crew' && battle.state.phase === 'waveRunning';
    const captions = isQuiet ? [] : [phrase(`wagon.post.${def.id}`)];
    return { ...postOf(battle, def.id), look: 'post', captions };
  });
}
