import clsx from 'clsx';
import type { ReactElement } from 'react';
import { emptySlotArt, itemArt, type SlotKind } from '../../art/items/itemArt';
import {
  ITEM_TYPES,
  type Equipment,
  type Item,
  type ItemType,
} from '../../rules/heroes/definitions';
import { Art } from '../kit/Art';
import { useText } from '../kit/services';
import { ItemTooltip } from './ItemTooltip';

export const SILHOUETTES: Record<ItemType, SlotKind> = {
  WEAPON: 'weapon',
  ARMOR: 'armour',
  BOOTS: 'boots',
};

function Slot({
  type,
  item,
  isBrief,
}: {
  type: ItemType;
  item: Item | null;
  isBrief: boolean;
}): ReactElement {
  const text = useText();
  const kind = text.t(`sheet.slot.${type}`);
  const level = item?.upgrade_level ?? 0;
  const slot = (
    <li
      tabIndex={item ? 0 : undefined}
      className={clsx(
        'well flex items-center',
        isBrief
          ? 'justify-center shadow-none'
          : 'h-11.5 gap-0.5 px-0.5 compact:h-auto compact:min-h-10',
      )}
    >
      <Art
        key={item?.item_id}
        drawing={item ? itemArt(item.item_id) : emptySlotArt(SILHOUETTES[type])}
        size={30}
        className={clsx('animate-pop', isBrief ? 'size-5.5!' : 'compact:size-7!')}
      />
      <span
        className={
          isBrief ? 'sr-only' : 'min-w-0 text-sm leading-3.5 compact:text-xs compact:leading-3'
        }
      >
        <span className="block text-gold">
          {level > 0 ? text.t('sheet.upgraded', { name: kind, level }) : kind}
        </span>
        <span className={clsx('block pt-px', !item && 'text-[#c4a98e]')}>
          {item ? text.name('item', item.item_id) : text.t('sheet.empty')}
        </span>
      </span>
    </li>
  );
  return item ? <ItemTooltip item={item}>{slot}</ItemTooltip> : slot;
}

interface EquipmentSlotsProps {
  equipment: Equipment;
  /** Pictures alone, with their names in their tooltips. */
  isBrief?: boolean;
  className?: string;
}

/** What a hero wears, in a column of at least 128×146. */
export function EquipmentSlots({
  equipment,
  isBrief = false,
  className,
}: EquipmentSlotsProps): ReactElement {
  const { t } = useText();
  return (
    <ul aria-label={t('sheet.equipment')} className={clsx('grid gap-1', className)}>
      {ITEM_TYPES.map((type) => (
        <Slot key={type} type={type} item={equipment[type]} isBrief={isBrief} />
      ))}
    </ul>
  );
}
