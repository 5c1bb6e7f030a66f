import { figuresOf } from '../../rules/battle/actors/towerFigures';
import { firstTowers, towerAt, towerPrice } from '../../rules/battle/actors/towers';
import type { Battle } from '../../rules/battle/battle';
import type { BattleCommand } from '../../rules/battle/commands';
import type { TowerDef, TowerKind } from '../../rules/battle/definitions';
import { pointOnTrack } from '../../rules/battle/ground/lanes';
import { centreOf, fromPixels, isWithin, TILE_UNITS, type Tile } from '../../rules/core/geometry';
import { sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import { bestOf, type Policy } from './policy';

/** Enemies linger where the heroes meet them: this many tiles short of the wagon's centre. */
const FRONT = { from: 2, to: 6, weight: 3 };
const SPLASH_WORTH = 0.012;
const SOLDIER_HP_WORTH = 0.025;
const ABILITY_WORTH = 0.3;
/** Each tower of a kind makes the next worth less, since enemies resist one kind or another. */
const SAMENESS = 0.25;
/** It saves up rather than buy something that gives under this share of the best for its gold. */
const WORTH_SETTLING = 0.6;

interface Purchase {
  readonly command: BattleCommand;
  readonly price: number;
  /** For each gold. */
  readonly worth: number;
}

/** How much of the enemies' way a tower would reach from a site. */
function coverageOf({ terrain }: Battle, site: Tile, range: number): number {
  const centre = centreOf(site);
  return sumOf(terrain.tracks, (track) => {
    let covered = 0;
    for (let tiles = FRONT.from; tiles * TILE_UNITS < track.length; tiles += 1) {
      const point = pointOnTrack(track, track.length - tiles * TILE_UNITS);
      if (isWithin(point, centre, fromPixels(range)))
        covered += tiles <= FRONT.to ? FRONT.weight : 1;
    }
    return covered;
  });
}

function powerOf(battle: Battle, def: TowerDef, site: Tile): number {
  const { damagePerSecond, range, soldiers } = figuresOf(battle, def);
  const { splash = 0, extraTargets = 0 } = def.traits.modifiers ?? {};
  const output = soldiers
    ? soldiers.count * (damagePerSecond / 2 + soldiers.hp * SOLDIER_HP_WORTH)
    : damagePerSecond * (1 + splash * SPLASH_WORTH + extraTargets / 2);
  return output * coverageOf(battle, site, range);
}

function purchasesAt(battle: Battle, site: Tile, slot: number, only?: TowerKind): Purchase[] {
  const { catalogue, state, setup } = battle;
  const priced = (command: BattleCommand, goods: { cost: number }, gain: number): Purchase => {
    const price = towerPrice(battle, goods);
    return { command, price, worth: gain / price };
  };
  const tower = towerAt(battle, slot);
  if (!tower) {
    const allowed = firstTowers(battle).filter(({ kind }) => !only || kind === only);
    return allowed.map((def) => {
      const alike = state.towers.filter(
        ({ defId }) => lookup(catalogue.towers, defId).kind === def.kind,
      );
      const gain = powerOf(battle, def, site) / (1 + SAMENESS * alike.length);
      return priced({ type: 'build', slot, towerId: def.id }, def, gain);
    });
  }
  const def = lookup(catalogue.towers, tower.defId);
  const power = powerOf(battle, def, site);
  const upgrades = def.upgrades
    .map((id) => lookup(catalogue.towers, id))
    .filter(({ level }) => level <= setup.towers.maxLevel)
    .map((next) =>
      priced(
        { type: 'upgrade', slot, towerId: next.id },
        next,
        powerOf(battle, next, site) - power,
      ),
    );
  const abilities = def.abilities
    .filter(({ id }) => !tower.abilities.includes(id))
    .map((ability) =>
      priced({ type: 'buyAbility', slot, abilityId: ability.id }, ability, power * ABILITY_WORTH),
    );
  return [...upgrades, ...abilities];
}

/** Puts gold into whichever tower, upgrade or ability gives most for it round the wagon. */
export function buildTowers(only?: TowerKind): Policy {
  // What is on offer changes only when it buys, or with a relic.
  let known = { key: '', purchases: [] as readonly Purchase[] };
  return (battle) => {
    const { towers, relics, gold } = battle.state;
    const key = `${sumOf(towers, (tower) => tower.spent)}:${relics.length}`;
    if (key !== known.key) {
      known = {
        key,
        purchases: battle.map.slots.flatMap((site, slot) => purchasesAt(battle, site, slot, only)),
      };
    }
    const ideal = bestOf(known.purchases)?.worth ?? 0;
    const affordable = known.purchases.filter(({ price }) => price <= gold);
    return bestOf(affordable, ideal * WORTH_SETTLING)?.command;
  };
}
