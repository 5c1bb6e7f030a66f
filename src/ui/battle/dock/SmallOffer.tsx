import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { itemArt } from '../../../art/items/itemArt';
import type { ShopView } from '../../../play/battle/views/unitViews';
import { lookup } from '../../../rules/core/table';
import { createItem } from '../../../rules/heroes/equipment';
import { Difference } from '../../heroes/Change';
import { ItemTooltip } from '../../heroes/ItemTooltip';
import { mainChangesOf } from '../../heroes/mainChanges';
import { RARITY_BACKDROPS } from '../../heroes/rarity';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { Price } from '../../kit/Price';
import { useText } from '../../kit/services';

interface SmallOfferProps {
  offer: ShopView['offers'][number];
  buyerId: string;
  onBuy: () => void;
}

/** An equipment card for a phone. It bears its main changes, and the rest show while it is held. */
export function SmallOffer({ offer, buyerId, onBuy }: SmallOfferProps): ReactElement {
  const { itemId, price, affordable, comparisons } = offer;
  const text = useText();
  const catalogue = useCatalogue();
  const { rarity } = lookup(catalogue.items, itemId);
  const item = createItem(itemId);
  const buyer = comparisons.find(({ hero }) => hero.hero_id === buyerId);
  const changes = buyer ? mainChangesOf(catalogue, item, buyer) : [];
  const name = text.name('item', itemId);
  return (
    <ItemTooltip item={item} comparisons={comparisons} wearerId={buyerId}>
      <Pressable
        aria-label={text.t('sheet.priced', { name, price })}
        aria-disabled={!affordable || undefined}
        data-item={itemId}
        onClick={() => onBuy()}
        className={clsx(
          'paper flex flex-1 basis-0 flex-col gap-px p-0.5 text-xs leading-3',
          !affordable && 'bg-[#cdbd98] filter-none',
        )}
      >
        <span
          className={clsx('rays relative min-h-0 flex-1', !affordable && 'saturate-30')}
          style={{ '--rays': RARITY_BACKDROPS[rarity] } as CSSProperties}
        >
          <Art
            drawing={itemArt(itemId)}
            className="absolute inset-0 object-contain"
            style={{ width: '100%', height: '100%' }}
          />
        </span>
        {name}
        <span className="grid h-6 flex-none content-center whitespace-nowrap">
          {changes.map(({ name: figure, by, size }) => (
            <Difference key={`${figure} ${by}`} by={by}>
              {`${text.t(`sheet.brief.${figure}`)} ${size}`.trim()}
            </Difference>
          ))}
          {changes.length === 0 && text.t('sheet.brief.nothing')}
        </span>
        <span className="well grid h-4.5 flex-none place-items-center text-[13px] shadow-none">
          <Price amount={price} affordable={affordable} />
        </span>
      </Pressable>
    </ItemTooltip>
  );
}
