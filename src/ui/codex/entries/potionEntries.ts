import { potionArt } from '../../../art/potions/potionArt';
import type { Catalogue } from '../../../rules/catalogue';
import type { Translator } from '../../../text/translator';
import { RARITY_BACKDROPS } from '../../heroes/rarity';
import { potionTextOf } from '../../potions/potionWording';
import type { Entry } from '../entry';

export function potionEntries(catalogue: Catalogue, { t, name, description }: Translator): Entry[] {
  return Object.values(catalogue.potions).map(({ id, rarity }) => ({
    key: `potion.${id}`,
    group: t(`sheet.rarity.${rarity}`),
    name: name('potion', id),
    tags: [t(`sheet.rarity.${rarity}`)],
    picture: () => ({ drawing: potionArt(id), backdrop: RARITY_BACKDROPS[rarity] }),
    description: description('potion', id),
    passages: [
      { heading: t('belt.inField'), effects: potionTextOf(catalogue, id, 'field') },
      { heading: t('belt.inDuel'), effects: potionTextOf(catalogue, id, 'duel') },
    ],
    note: t('belt.usedOnce'),
  }));
}
