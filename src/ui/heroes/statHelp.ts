import type { Catalogue } from '../../rules/catalogue';
import { phrase, type Phrase } from '../../rules/core/phrase';
import { lookup } from '../../rules/core/table';
import { describeModifiers, sumModifiers } from '../../rules/effects/modifiers';
import type { Hero } from '../../rules/heroes/definitions';
import type { HeroFigures } from '../../rules/heroes/figures';
import { rangeReach } from '../../rules/heroes/stats';

/** In the order they are read: across two columns, then down. */
export const SHOWN_STATS = ['str', 'attack', 'agi', 'armour', 'int', 'range'] as const;

export type ShownStat = (typeof SHOWN_STATS)[number];

/** What a stat does for this hero, with the figures that the rules use. */
export function explainStat(
  catalogue: Catalogue,
  stat: ShownStat,
  hero: Hero,
  stats: HeroFigures,
): Phrase {
  const tuning = catalogue.heroTuning;
  const { attackFrom, damageType } = lookup(catalogue.classes, hero.class_id);
  const worth = (name: keyof typeof attackFrom): Phrase['values'] => ({
    attack: attackFrom[name] / 100,
    cards: tuning.cardPower[name],
  });
  const figures: Record<ShownStat, Phrase['values']> = {
    str: { ...worth('str'), hp: tuning.hpPerStr, perArmour: tuning.strPerArmour },
    agi: {
      ...worth('agi'),
      speed: tuning.attackSpeedPerAgi,
      perMove: tuning.agiPerMoveSpeed,
      move: stats.moveSpeed.toFixed(1),
    },
    int: { ...worth('int'), power: stats.cardPower, perArmour: tuning.intPerMagicArmour },
    attack: {
      type: phrase(`sheet.damageType.${damageType}`),
      rate: stats.attacksPerSecond.toFixed(2),
      crit: stats.critChance,
      critDamage: stats.critDamage,
    },
    armour: { armour: stats.armour, magicArmour: stats.magicArmour, most: tuning.maxArmour },
    range: { side: rangeReach(Math.round(stats.range * 10)) * 2 + 1 },
  };
  return phrase(`sheet.help.${stat}`, figures[stat]);
}

export function explainLevel(catalogue: Catalogue, hero: Hero): Phrase {
  const growth = sumModifiers([
    lookup(catalogue.races, hero.race_id).growth,
    lookup(catalogue.classes, hero.class_id).growth,
  ]);
  return phrase('sheet.levelHelp', {
    assist: catalogue.heroTuning.assistExp,
    growth: describeModifiers(growth),
  });
}
