import { firstTowers, towerAt } from '../../rules/battle/actors/towers';
import type { Battle } from '../../rules/battle/battle';
import { defOf, isBoss, isStunned } from '../../rules/battle/combat/qualities';
import { rangeSquareOf, towerRangeOf } from '../../rules/battle/combat/targeting';
import type { TowerDef } from '../../rules/battle/definitions';
import { currentRift, isGuarded, pressureOf } from '../../rules/battle/ground/guardRing';
import { marksOf } from '../../rules/battle/marks';
import type { ModuleState } from '../../rules/battle/modules/definitions';
import { chargePercentOf, isJammed } from '../../rules/battle/modules/modules';
import { aimRadiusOf } from '../../rules/battle/orders/aiming';
import { isTimeStopped } from '../../rules/battle/simulation';
import {
  isFixture,
  type Enemy,
  type HeroUnit,
  type Tower,
  type Unit,
} from '../../rules/battle/units';
import { isOpen } from '../../rules/core/grid';
import { lookup } from '../../rules/core/table';
import { effectsOfPotion } from '../../rules/potions/potion';
import type { FieldScene, SceneGuardRing, SceneModule } from '../../scene/field';
import { bossSceneOf } from './bossScene';
import { castOf, mentions } from './sceneCast';
import { sceneDeviceOf } from './sceneDevice';
import { sceneFeaturesOf } from './sceneFeatures';
import { sceneDareOf } from './sceneDare';
import { guardView } from './views/showdownViews';

function guardRingOf(battle: Battle): SceneGuardRing {
  const rift = currentRift(battle);
  return {
    radiusTiles: battle.catalogue.battleTuning.guardRingTiles,
    pressure: pressureOf(battle),
    rift,
    isGuarded: rift !== undefined && isGuarded(battle, rift),
  };
}

function sceneModuleOf(battle: Battle, module: ModuleState): SceneModule {
  const { module_id, level, actedAt } = module;
  const { mount } = lookup(battle.catalogue.modules, module_id);
  const charge = chargePercentOf(battle, module);
  return { module_id, level, mount, actedAt, charge, isJammed: isJammed(battle, module) };
}

/** The units that come back to it are its own, so its methods take them as the rules' units. */
export function fieldSceneOf(battle: Battle, holdsBackSigns = (): boolean => false): FieldScene {
  const { map, state, units, setup, catalogue } = battle;
  const { hasWagon } = battle.objective;
  const towerDef = (id: string): TowerDef => lookup(catalogue.towers, id);
  return {
    map,
    state,
    units,
    hasWagon,
    waveCount: setup.endless ? Infinity : setup.waves.length,
    isStopped: () => isTimeStopped(battle),
    isBoss: (unit: Unit) => isBoss(battle, unit),
    isFixture: (enemy: Enemy) => isFixture(enemy),
    isFlying: (enemy: Enemy) => defOf(battle, enemy).flying,
    isStunned: (unit: Unit) => isStunned(battle, unit),
    isThreat: (enemy: Enemy) => !isFixture(enemy) && !battle.kind.hides?.(battle, enemy),
    isOpen: (tile) => isOpen(battle.terrain.ground, tile),
    guard: () => guardView(battle),
    guardRing: () => (hasWagon && !state.result ? guardRingOf(battle) : null),
    rangeSquareOf: (hero: HeroUnit) => rangeSquareOf(hero),
    towerRangeOf: (towerId, standing?: Tower) => towerRangeOf(battle, towerDef(towerId), standing),
    hasRallyFlag: ({ defId }) => towerDef(defId).garrison !== null,
    soldiersOf: (towerId) => mentions(towerDef(towerId), 'soldierId'),
    towersOfferedOn(slot) {
      const tower = towerAt(battle, slot);
      return tower ? towerDef(tower.defId).upgrades : firstTowers(battle).map(({ id }) => id);
    },
    landingOf(cast) {
      if (cast.type === 'potionUsed') {
        const thrown = effectsOfPotion(lookup(catalogue.potions, cast.potionId), 'field');
        return { radius: aimRadiusOf(thrown), isBlast: false };
      }
      const { effects } =
        cast.type === 'cardPlayed'
          ? lookup(catalogue.cards, cast.cardId)
          : lookup(catalogue.skills, cast.skillId);
      return { radius: aimRadiusOf(effects), isBlast: effects.some(({ op }) => op === 'damage') };
    },
    features: () => sceneFeaturesOf(battle, holdsBackSigns()),
    device: () => sceneDeviceOf(battle, holdsBackSigns()),
    marks: () => marksOf(battle),
    modules: () => state.modules.map((module) => sceneModuleOf(battle, module)),
    moduleScale: (what) => battle.scale(state.base, what),
    isFarFlung: battle.kind.isFarFlung,
    isWagonLame: () => battle.kind.isWagonLame?.(battle) ?? false,
    darkness: () => battle.kind.darkness?.(battle) ?? null,
    isUnseen: (enemy: Enemy) =>
      battle.kind.darkness !== undefined && battle.kind.hides?.(battle, enemy) === true,
    dare: () => sceneDareOf(battle),
    bossFight: () => bossSceneOf(battle),
    cast: () => castOf(battle),
  };
}
