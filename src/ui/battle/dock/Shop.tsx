import type { ComponentProps, ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import type { ShopView } from '../../../play/battle/views/unitViews';
import type { ItemType } from '../../../rules/heroes/definitions';
import { createItem } from '../../../rules/heroes/equipment';
import { ItemCard } from '../../heroes/ItemCard';
import { Art } from '../../kit/Art';
import { Button } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { Price } from '../../kit/Price';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { SmallOffer } from './SmallOffer';

const GROWS =
  'origin-bottom animate-pop hover:z-10 hover:scale-130 focus-visible:z-10 focus-visible:scale-130 active:scale-120';
/** Clears the card at its grown size. */
const TOOLTIP_OFFSET = 52;

function LargeOffer({ offer, buyerId, onBuy }: ComponentProps<typeof SmallOffer>): ReactElement {
  const { itemId, price, affordable, comparisons } = offer;
  return (
    <ItemCard
      item={createItem(itemId)}
      comparisons={comparisons}
      wearerId={buyerId}
      price={price}
      affordable={affordable}
      // One that is too dear can still be pressed, so that the player is told why.
      disabled={false}
      aria-disabled={!affordable || undefined}
      tooltipOffset={TOOLTIP_OFFSET}
      onClick={() => onBuy()}
      className={GROWS}
    />
  );
}

interface ShopProps extends ShopView {
  /** The `hero_id` of the selected hero, who would wear what is bought. */
  buyerId: string;
  onBuy: (type: ItemType) => void;
  onReroll: () => void;
}

export function Shop({ offers, reroll, buyerId, onBuy, onReroll }: ShopProps): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  const Offer = useFrame().isCompact ? SmallOffer : LargeOffer;
  const help = reroll.isBarred
    ? t('battleRefusal.rerollsBarred')
    : t('hud.reroll.help', { step: catalogue.battleTuning.rerollStep });
  return (
    <>
      <div
        role="group"
        data-lesson="shop"
        aria-label={t('hud.shop')}
        className="flex gap-2.25 compact:min-w-0 compact:flex-1 compact:gap-0.5"
      >
        {offers.map((offer) => (
          <Offer key={offer.type} offer={offer} buyerId={buyerId} onBuy={() => onBuy(offer.type)} />
        ))}
      </div>
      <Tooltip title={t('hud.reroll.title')} content={help}>
        <Button
          tone={reroll.affordable ? 'green' : 'stone'}
          aria-disabled={!reroll.affordable}
          onClick={() => onReroll()}
          className="min-w-0 flex-1 flex-col gap-1 px-0 compact:w-15 compact:flex-none compact:gap-0 compact:text-[13px] aria-disabled:filter-none"
        >
          <Art drawing={ICONS.dice} size={58} className="compact:size-8!" />
          {t('hud.reroll.title')}
          {reroll.isBarred && (
            <Art drawing={ICONS.lock} size={22} label={t('battleRefusal.rerollsBarred')} />
          )}
          {!reroll.isBarred && reroll.free > 0 && (
            <span className="text-lg text-gold compact:text-xs">
              {t('hud.reroll.free', { free: reroll.free })}
            </span>
          )}
          {!reroll.isBarred && reroll.free === 0 && (
            <Price amount={reroll.cost} affordable={reroll.affordable} />
          )}
        </Button>
      </Tooltip>
    </>
  );
}
