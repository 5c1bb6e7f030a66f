import type { ReactElement } from 'react';
import type { HeroLook } from '../../art/heroes/heroFigure';
import { itemArt } from '../../art/items/itemArt';
import { lookup } from '../../rules/core/table';
import { ITEM_TYPES } from '../../rules/heroes/definitions';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { RARITY_BACKDROPS } from './rarity';

/** Names what a figure beside it wears. */
export function GearChips({ hero }: { hero: HeroLook }): ReactElement | null {
  const { items } = useCatalogue();
  const { t, name } = useText();
  const worn = ITEM_TYPES.flatMap((type) => hero.equipment?.[type]?.item_id ?? []);
  if (worn.length === 0) return null;
  return (
    <ul aria-label={t('sheet.equipment')} className="flex flex-wrap gap-1.5">
      {worn.map((id) => (
        <li key={id} className="flex items-center gap-1.5 rounded-lg bg-ink/80 pr-2">
          <span
            className="rounded-lg border-2 border-ink"
            style={{ backgroundColor: RARITY_BACKDROPS[lookup(items, id).rarity] }}
          >
            <Art drawing={itemArt(id)} size={34} />
          </span>
          <span className="text-sm text-cream">{name('item', id)}</span>
        </li>
      ))}
    </ul>
  );
}
