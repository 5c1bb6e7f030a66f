import clsx from 'clsx';
import type { ComponentProps, CSSProperties, ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { itemArt } from '../../art/items/itemArt';
import { lookup } from '../../rules/core/table';
import type { Item } from '../../rules/heroes/definitions';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Price } from '../kit/Price';
import { useText } from '../kit/services';
import { ItemTooltip, type Compared } from './ItemTooltip';
import { itemLinesOf, itemNameOf, itemSpecialsOf } from './itemWording';
import { RARITY_BACKDROPS } from './rarity';

interface ItemCardProps extends Omit<ComponentProps<'button'>, 'children'>, Compared {
  item: Item;
  price?: number;
  /** Without the gold the card is disabled and its price red. */
  affordable?: boolean;
  /** The gap to its tooltip, for a card that grows when pointed at. */
  tooltipOffset?: number;
}

/** An item to buy or choose, 142×146. A compact one is 104 across, and as high as its words need. */
export function ItemCard({
  item,
  comparisons,
  wearerId,
  price,
  affordable = true,
  tooltipOffset,
  className,
  ...button
}: ItemCardProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { rarity } = lookup(catalogue.items, item.item_id);
  const name = itemNameOf(text, item);
  return (
    <ItemTooltip item={item} comparisons={comparisons} wearerId={wearerId} offset={tooltipOffset}>
      <Pressable
        aria-label={price === undefined ? name : text.t('sheet.priced', { name, price })}
        data-item={item.item_id}
        disabled={!affordable}
        className={clsx(
          'paper flex h-36.5 w-35.5 flex-none flex-col gap-0.5 p-1.25 text-center compact:h-auto compact:min-h-24 compact:w-26 compact:gap-px compact:p-1',
          !affordable && 'bg-[#cdbd98] filter-none',
          className,
        )}
        {...button}
      >
        <span
          className={clsx(
            'rays relative min-h-0 flex-1 compact:min-h-9',
            !affordable && 'saturate-30',
          )}
          style={{ '--rays': RARITY_BACKDROPS[rarity] } as CSSProperties}
        >
          <Art
            drawing={itemArt(item.item_id)}
            className="absolute inset-0 object-contain"
            style={{ width: '100%', height: '100%' }}
          />
          {itemSpecialsOf(catalogue, item).length > 0 && (
            <Art
              drawing={ICONS.star}
              size={20}
              label={text.t('sheet.special')}
              className="absolute top-0.5 right-0.5"
            />
          )}
        </span>
        <span className="text-[15px] leading-4 compact:text-xs compact:leading-3.25">{name}</span>
        <span className="grid min-h-7 flex-none content-center text-sm leading-3.5 compact:min-h-0 compact:pb-0.5 compact:text-xs compact:leading-3.25">
          {itemLinesOf(catalogue, item).map(({ line, isDrawback }) => (
            <span key={line.key} className={isDrawback ? 'text-loss' : 'text-gain'}>
              {text.phrase(line)}
            </span>
          ))}
        </span>
        {price !== undefined && (
          <span className="well grid h-6.5 flex-none place-items-center text-lg leading-none shadow-none compact:h-5.5 compact:text-sm">
            <Price amount={price} affordable={affordable} />
          </span>
        )}
      </Pressable>
    </ItemTooltip>
  );
}
