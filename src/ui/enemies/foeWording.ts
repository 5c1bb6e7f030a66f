import type { EnemyDef } from '../../rules/battle/definitions';
import { resistsInstantKill } from '../../rules/battle/combat/qualities';
import { phrase, type Phrase } from '../../rules/core/phrase';
import { perksTextOf } from '../cards/wording';

function immunitiesOf(def: EnemyDef): Phrase[] {
  if (def.boss || def.elite) return [phrase('hud.foe.unmovable')];
  return resistsInstantKill(def) ? [phrase('hud.foe.unslayable')] : [];
}

export function armourTextOf({ armour, magicArmour }: EnemyDef): Phrase[] {
  return [
    ...(armour > 0 ? [phrase('hud.foe.hasArmour', { armour })] : []),
    ...(magicArmour > 0 ? [phrase('hud.foe.hasMagicArmour', { armour: magicArmour })] : []),
  ];
}

/** What sets an enemy apart, with the perks of the boss phases that have begun. */
export function foePerksOf(def: EnemyDef, phasesBegun = 0): Phrase[] {
  const lines = [def, ...def.phases.slice(0, phasesBegun)].flatMap(({ perks }) =>
    perksTextOf(perks),
  );
  if (def.flying) lines.push(phrase('hud.foe.flying'));
  if (def.spawnsOnDeath) {
    const { enemyId, count: number } = def.spawnsOnDeath;
    lines.push(phrase('hud.foe.spawns', { name: phrase(`enemy.${enemyId}.name`), number }));
  }
  return [...lines, ...immunitiesOf(def)];
}

/** The same for a boss in its arena, where its powers take the place of its triggers. */
export function arenaPerksOf(def: EnemyDef, phasesBegun = 0): Phrase[] {
  const begun = [def, ...def.phases.slice(0, phasesBegun)];
  const modifiers = begun.flatMap(({ perks }) => perksTextOf({ modifiers: perks.modifiers }));
  return [...modifiers, ...immunitiesOf(def)];
}
