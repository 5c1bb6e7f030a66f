import type { Catalogue } from '../../../rules/catalogue';
import { relicModifiers } from '../../../rules/expedition/party';
import type { Expedition, RunHero } from '../../../rules/expedition/state';
import { changesBetween, heroFiguresOf, type HeroFigures } from '../../../rules/heroes/figures';
import { statsOf } from '../../../rules/heroes/stats';
import type { Translator } from '../../../text/translator';
import { HERO_FORMATS, isVisible } from '../../heroes/formats';

const TOLD = ['maxHp', 'attack', 'cardPower'] as const;

/** What a hero's level adds to an earlier one, as a list. */
export function levelGainsOf(
  catalogue: Catalogue,
  text: Translator,
  run: Expedition,
  hero: RunHero,
  from: number,
): string {
  const relics = relicModifiers(catalogue, run);
  const figuresAt = (level: number): HeroFigures =>
    heroFiguresOf(statsOf(catalogue, { ...hero, level }, relics));
  const before = figuresAt(from);
  const changes = changesBetween(before, figuresAt(hero.level));
  // Card power runs to thousands of percent, so its gain is told as a share of what it was.
  const gains = { ...changes, cardPower: (100 * (changes.cardPower ?? 0)) / before.cardPower };
  return TOLD.flatMap((name) => {
    const by = gains[name] ?? 0;
    const format = HERO_FORMATS[name];
    return isVisible(by, format) ? `${text.t(`sheet.figure.${name}`)} +${format(by)}` : [];
  }).join(', ');
}
