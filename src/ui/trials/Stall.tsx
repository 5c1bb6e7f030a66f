import clsx from 'clsx';
import type { ReactElement } from 'react';
import { REST_PICTURES } from '../../art/cards/tableArt';
import { potionArt } from '../../art/potions/potionArt';
import type { Ware } from '../../rules/trials/definitions';
import { CardButton } from '../cards/Card';
import { RelicOffer, RelicSlip } from '../cards/Relics';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { Price } from '../kit/Price';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { PotionNotes } from '../potions/PotionNotes';

interface StallProps {
  wares: readonly Ware[];
  gold: number;
  selected: number;
  onSelect: (slot: number) => void;
}

/** The pedlar's wares with their prices: a shelf of small things, then the cards and relics. */
export function Stall({ wares, gold, selected, onSelect }: StallProps): ReactElement {
  const { t, name } = useText();
  const { isCompact } = useFrame();

  function tagOf({ is_sold, price }: Ware): ReactElement {
    return (
      <span className="ink text-2xl text-cream compact:text-base compact:leading-5">
        {is_sold ? t('pedlar.sold') : <Price amount={price} affordable={price <= gold} />}
      </span>
    );
  }

  function buttonOf(
    ware: Ware,
    slot: number,
  ): { disabled: boolean; 'aria-pressed': boolean; onClick: () => void } {
    return {
      disabled: ware.is_sold,
      'aria-pressed': slot === selected,
      onClick: () => onSelect(slot),
    };
  }

  function onShelf(ware: Ware, slot: number): ReactElement | null {
    if (ware.kind === 'card' || ware.kind === 'relic') return null;
    const potionId = ware.kind === 'potion' ? ware.potion_id : null;
    const title = potionId ? name('potion', potionId) : t('trials.rest.removeCard');
    const notes = potionId ? <PotionNotes potionId={potionId} /> : t('trials.rest.removeHint');
    return (
      <Tooltip key={slot} title={title} content={notes} side="right">
        <Pressable
          {...buttonOf(ware, slot)}
          className="well flex flex-1 items-center gap-2 px-2 text-left outline-gold aria-pressed:outline-4 compact:gap-1 compact:px-1"
        >
          <Art
            drawing={potionId ? potionArt(potionId) : REST_PICTURES.removeCard.drawing}
            size={isCompact ? 36 : 56}
          />
          <span className="grid min-w-0">
            <span className="ink leading-5 text-cream compact:text-xs compact:leading-3.5">
              {title}
            </span>{' '}
            {tagOf(ware)}
          </span>
        </Pressable>
      </Tooltip>
    );
  }

  function onTable(ware: Ware, slot: number): ReactElement | null {
    if (ware.kind !== 'card' && (ware.kind !== 'relic' || isCompact)) return null;
    const button = { ...buttonOf(ware, slot), glowing: slot === selected };
    return (
      <div key={slot} className="grid flex-none justify-items-center gap-1 compact:gap-0">
        <span className={clsx(ware.is_sold && 'opacity-35')}>
          {ware.kind === 'card' ? (
            <CardButton
              card={ware}
              size={isCompact ? 'lifted' : 'full'}
              tooltipSide="bottom"
              {...button}
            />
          ) : (
            <RelicOffer relicId={ware.relic_id} {...button} />
          )}
        </span>
        {tagOf(ware)}
      </div>
    );
  }

  function onSlip(ware: Ware, slot: number): ReactElement | null {
    if (ware.kind !== 'relic') return null;
    return (
      <RelicSlip
        key={slot}
        relicId={ware.relic_id}
        {...buttonOf(ware, slot)}
        className={clsx('flex-1', ware.is_sold && 'opacity-50')}
      >
        {tagOf(ware)}
      </RelicSlip>
    );
  }

  return (
    <Panel className="max-w-full px-3 compact:px-1">
      <div className="flex gap-4 overflow-x-auto px-3 pt-5 pb-2 compact:flex-col compact:gap-2.5 compact:px-2 compact:pt-1.5 compact:pb-0.5">
        <div className="flex w-46 flex-none flex-col gap-2 pb-2 compact:w-auto compact:flex-row compact:gap-1 compact:pb-0">
          {wares.map(onShelf)}
        </div>
        <div className="flex justify-center-safe gap-4 compact:gap-3">
          {wares.map(onTable)}
          {isCompact && (
            <div className="flex max-w-90 min-w-0 flex-col gap-1 pb-1">{wares.map(onSlip)}</div>
          )}
        </div>
      </div>
    </Panel>
  );
}
