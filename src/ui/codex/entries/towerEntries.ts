import { STAT_ICONS } from '../../../art/icons/battleIcons';
import { ICONS } from '../../../art/icons/icons';
import { abilityArt } from '../../../art/towers/abilityArt';
import { towerArt } from '../../../art/towers/towerArt';
import type { Catalogue } from '../../../rules/catalogue';
import { periodOf, TICKS_PER_SECOND } from '../../../rules/battle/clock';
import type { TowerDef } from '../../../rules/battle/definitions';
import { TILE_PIXELS } from '../../../rules/core/geometry';
import { phrase } from '../../../rules/core/phrase';
import { lookup } from '../../../rules/core/table';
import type { Translator } from '../../../text/translator';
import { perksTextOf } from '../../cards/wording';
import type { Entry, EntryFigure } from '../entry';

function figuresOf(
  catalogue: Catalogue,
  { t }: Translator,
  { cost, range, weapon, garrison }: TowerDef,
): EntryFigure[] {
  const soldier = garrison && lookup(catalogue.soldiers, garrison.soldierId);
  const attacker = soldier ?? weapon;
  const rate = attacker && TICKS_PER_SECOND / periodOf(attacker.attacksPerSecond);
  const rows = [
    ['range', (range / TILE_PIXELS).toFixed(1), STAT_ICONS.range],
    ['damage', attacker?.damage, STAT_ICONS.damage],
    ['rate', rate?.toFixed(2), STAT_ICONS.rate],
    ['soldiers', garrison?.count, ICONS.flag],
    ['soldierHp', soldier?.hp, ICONS.heart],
    ['soldierArmour', soldier?.armour, STAT_ICONS.armour],
  ] as const;
  return [
    { label: t('codex.price'), value: cost, icon: ICONS.coin },
    ...rows.flatMap(([label, value, icon]) =>
      value === undefined ? [] : { label: t(`hud.tower.${label}`), value, icon },
    ),
  ];
}

export function towerEntries(catalogue: Catalogue, text: Translator): Entry[] {
  const { t, name, description } = text;
  return Object.values(catalogue.towers).map((def) => ({
    key: `tower.${def.id}`,
    group: t(`codex.towerKind.${def.kind}`),
    name: name('tower', def.id),
    tags: [
      t('hud.tower.level', { level: def.level }),
      t(`sheet.damageType.${def.weapon?.damageType ?? 'physical'}`),
      ...(def.weapon?.hitsAir ? [] : [t('hud.tower.groundOnly')]),
    ],
    picture: () => ({ drawing: towerArt(def.id), backdrop: '#6fae4a' }),
    description: description('tower', def.id),
    figures: figuresOf(catalogue, text, def),
    passages: [
      { heading: t('hud.foe.perks'), effects: perksTextOf(def.perks) },
      {
        heading: t(def.upgrades.length > 1 ? 'codex.branches' : 'codex.upgradesTo'),
        effects: def.upgrades.map((id) => phrase(`tower.${id}.name`)),
      },
      ...def.abilities.map(({ id, cost, perks }) => ({
        heading: t('sheet.priced', { name: name('towerAbility', id), price: cost }),
        effects: perksTextOf(perks),
        icon: abilityArt(id),
      })),
    ],
  }));
}
