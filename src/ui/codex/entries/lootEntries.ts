import { ICONS } from '../../../art/icons/icons';
import { itemArt } from '../../../art/items/itemArt';
import { relicArt } from '../../../art/relics/relicArt';
import type { Catalogue } from '../../../rules/catalogue';
import { describeModifiers } from '../../../rules/effects/modifiers';
import type { Translator } from '../../../text/translator';
import { relicTextOf, scalingNoteOf, perksTextOf } from '../../cards/wording';
import { RARITY_BACKDROPS } from '../../heroes/rarity';
import type { Entry } from '../entry';

export function relicEntries(catalogue: Catalogue, text: Translator): Entry[] {
  const { t, name, description } = text;
  return Object.values(catalogue.relics).map(({ id, rarity, ofBoss, worksInDuels }) => ({
    key: `relic.${id}`,
    group: t(ofBoss ? 'codex.bossRelic' : `sheet.rarity.${rarity}`),
    name: name('relic', id),
    description: description('relic', id),
    tags: [
      t(ofBoss ? 'codex.bossRelic' : `sheet.rarity.${rarity}`),
      t(worksInDuels ? 'codex.anyFight' : 'codex.fieldOnly'),
    ],
    picture: () => ({ drawing: relicArt(id), backdrop: RARITY_BACKDROPS[rarity] }),
    passages: [{ heading: t('codex.effect'), effects: relicTextOf(catalogue, id) }],
    note: scalingNoteOf(text, relicTextOf(catalogue, id)),
  }));
}

export function itemEntries(catalogue: Catalogue, { t, name }: Translator): Entry[] {
  return Object.values(catalogue.items).map(({ id, type, rarity, price, perks, perUpgrade }) => ({
    key: `item.${id}`,
    group: t(`sheet.slot.${type}`),
    name: name('item', id),
    tags: [t(`sheet.rarity.${rarity}`), t(`sheet.slot.${type}`)],
    picture: () => ({ drawing: itemArt(id), backdrop: RARITY_BACKDROPS[rarity] }),
    figures: [{ label: t('codex.price'), value: price, icon: ICONS.coin }],
    passages: [
      { heading: t('codex.effect'), effects: perksTextOf(perks) },
      { heading: t('codex.perUpgrade'), effects: describeModifiers(perUpgrade) },
    ],
  }));
}
