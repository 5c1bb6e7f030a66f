import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { lookup } from '../../rules/core/table';
import type { ItemComparison } from '../../rules/heroes/comparison';
import type { Item } from '../../rules/heroes/definitions';
import { ExplainedEffects } from '../cards/EffectText';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { Triangle } from './Change';
import { ComparisonTable } from './ComparisonTable';
import { itemBonusesOf, itemNameOf, itemSpecialsOf } from './itemWording';

export interface Compared {
  /** One for each hero who might wear it. Left out, nothing is compared. */
  comparisons?: readonly ItemComparison[];
  /** The `hero_id` of the one among them who is about to. */
  wearerId?: string;
}

const REPLACED = 'mt-1.5 block border-t-2 border-[#dfbf80] pt-1.5 text-faded';

/** What the wearer would give up. */
function Replaced({ item, worn }: { item: Item; worn: Item | null }): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  if (!worn) return <span className={REPLACED}>{text.t('sheet.againstNothing')}</span>;
  const lost = item.item_id === worn.item_id ? [] : itemSpecialsOf(catalogue, worn);
  return (
    <>
      <span className={REPLACED}>{text.t('sheet.against', { name: itemNameOf(text, worn) })}</span>
      {lost.map((effect, index) => (
        <span key={index} className="block text-sm leading-4 text-loss compact:text-xs">
          <Triangle up={false} /> {text.t('sheet.loses', { effect })}
        </span>
      ))}
    </>
  );
}

interface ItemTooltipProps
  extends Omit<ComponentProps<typeof Tooltip>, 'title' | 'content'>, Compared {
  item: Item;
}

export function ItemTooltip({
  item,
  comparisons,
  wearerId,
  ...tooltip
}: ItemTooltipProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { isCompact } = useFrame();
  const { type, rarity } = lookup(catalogue.items, item.item_id);
  const effects = [...itemBonusesOf(catalogue, item), ...itemSpecialsOf(catalogue, item)];
  const wearer = comparisons?.find(({ hero }) => hero.hero_id === wearerId);
  const description = (
    <>
      <span className="block text-sm text-faded compact:text-xs">
        {text.t('sheet.kind', {
          rarity: text.t(`sheet.rarity.${rarity}`),
          slot: text.t(`sheet.slot.${type}`),
        })}
      </span>
      <ExplainedEffects effects={effects} />
      {wearer && <Replaced item={item} worn={wearer.worn} />}
    </>
  );
  // In one column a comparison is too tall to stand above or below its card. A phone has room
  // only beside it.
  const isWide = wearer !== undefined && !isCompact;
  const content = comparisons ? (
    <div className={clsx('grid gap-x-4', isWide && 'grid-cols-[240px_auto] items-start')}>
      <div>{description}</div>
      <ComparisonTable item={item} comparisons={comparisons} wearerId={wearerId} />
    </div>
  ) : (
    description
  );
  return (
    <Tooltip
      title={itemNameOf(text, item)}
      content={content}
      isWide={isWide}
      side={isCompact || (comparisons && !isWide) ? 'right' : 'top'}
      {...tooltip}
    />
  );
}
