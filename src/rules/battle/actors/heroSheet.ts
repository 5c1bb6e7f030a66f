import type { Power } from '../../effects/combatant';
import { multiplyModifiers, sumModifiers, type Modifiers } from '../../effects/modifiers';
import { statusesWith } from '../../effects/statuses';
import type { Origin } from '../../effects/vocabulary';
import { compareItem, type ItemComparison } from '../../heroes/comparison';
import type { Item } from '../../heroes/definitions';
import { heroFiguresOf } from '../../heroes/figures';
import { sheetOf, type HeroSheet, type SheetEntry } from '../../heroes/sheet';
import { modifiersOf } from '../../heroes/stats';
import type { Battle } from '../battle';
import { crowdBonusOf } from '../combat/weapons';
import type { HeroUnit } from '../units';

function giving(origin: Origin, modifiers: Modifiers, stacks = 1): Power {
  return { origin, perks: { modifiers: multiplyModifiers(modifiers, stacks) } };
}

/** All that gives a hero modifiers in a battle, besides its race, class and equipment. */
function battlePowersOf({ party }: Battle, unit: HeroUnit): Power[] {
  const { stance, buffs, statuses } = unit;
  return [
    ...party.holdings,
    ...unit.powers,
    ...(stance ? [giving({ kind: 'card', id: stance.cardId }, stance.modifiers)] : []),
    ...buffs.map(({ origin, modifiers, stacks }) => giving(origin, modifiers, stacks)),
    ...statusesWith('modifiersPerStack')
      .filter(({ status }) => statuses[status] > 0)
      .map(({ status, value }) => giving({ kind: status, id: status }, value, statuses[status])),
  ];
}

/** The percentages that multiply a hero's attack as it strikes. */
function attackFactorsOf(
  battle: Battle,
  unit: HeroUnit,
): { source: SheetEntry['source']; percent: number }[] {
  return [
    { source: 'crowd', percent: 100 + crowdBonusOf(battle, unit) },
    ...statusesWith('dealtPercent')
      .filter(({ status }) => unit.statuses[status] > 0)
      .map(({ status, value }) => ({ source: { kind: status, id: status }, percent: value })),
  ];
}

export function sheetInBattle(battle: Battle, unit: HeroUnit): HeroSheet {
  const entries = [...sheetOf(battle.catalogue, unit.hero, battlePowersOf(battle, unit)).entries];
  const figures = heroFiguresOf(unit.stats);
  let { attack } = figures;
  for (const { source, percent } of attackFactorsOf(battle, unit)) {
    const gain = (attack * (percent - 100)) / 100;
    if (gain !== 0) entries.push({ source, changes: { attack: gain } });
    attack += gain;
  }
  return { figures: { ...figures, attack }, entries };
}

export function compareInBattle({ catalogue }: Battle, unit: HeroUnit, item: Item): ItemComparison {
  const own = modifiersOf(catalogue, unit.hero);
  const extra = sumModifiers([unit.modifiers, multiplyModifiers(own, -1)]);
  return compareItem(catalogue, unit.hero, item, extra);
}
