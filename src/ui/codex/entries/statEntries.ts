import biceps from 'virtual:glyph/biceps';
import brain from 'virtual:glyph/brain';
import sprint from 'virtual:glyph/sprint';
import { BATTLE_ICONS, STAT_ICONS } from '../../../art/icons/battleIcons';
import { ICONS } from '../../../art/icons/icons';
import type { Drawing } from '../../../art/kit/drawing';
import { glyph } from '../../../art/kit/glyph';
import type { Catalogue } from '../../../rules/catalogue';
import type { Translator } from '../../../text/translator';
import type { Entry } from '../entry';

const ATTRIBUTES = ['str', 'agi', 'int'] as const;

const ATTRIBUTE_ICONS = {
  str: glyph(biceps, '#ff9a7a'),
  agi: glyph(sprint, '#b8f24e'),
  int: glyph(brain, '#c9a6ff'),
};

const OTHER_ICONS = {
  hp: ICONS.heart,
  ...STAT_ICONS,
  crit: ICONS.swords,
  cardPower: BATTLE_ICONS.drawPile,
  level: ICONS.star,
};

export function statEntries(catalogue: Catalogue, { t, name, description }: Translator): Entry[] {
  const { levelExp, cardPower, ...tuning } = catalogue.heroTuning;
  const values = {
    ...tuning,
    basePower: cardPower.base,
    cardForce: catalogue.expeditionTuning.cardForce,
    maxLevel: levelExp.length + 1,
  };
  const entryOf = (id: string, drawing: Drawing, group: string): Entry => ({
    key: `stat.${id}`,
    group,
    name: name('stat', id),
    tags: [group],
    picture: () => ({ drawing, backdrop: '#56607a' }),
    description: description('stat', id, values),
  });
  const attributes = ATTRIBUTES.map((id) => ({
    ...entryOf(id, ATTRIBUTE_ICONS[id], t('codex.attribute')),
    figures: [
      ...Object.values(catalogue.classes).map((heroClass) => ({
        label: t('codex.attackOf', { name: name('heroClass', heroClass.id) }),
        value: `+${heroClass.attackFrom[id] / 100}`,
      })),
      { label: name('stat', 'cardPower'), value: `+${cardPower[id]}%` },
    ],
  }));
  const others = Object.entries(OTHER_ICONS).map(([id, drawing]) =>
    entryOf(id, drawing, t('codex.combatStat')),
  );
  return [...attributes, ...others];
}
