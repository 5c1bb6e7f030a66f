import type { ComponentProps, ReactElement } from 'react';
import { lookup } from '../../rules/core/table';
import type { Item } from '../../rules/heroes/definitions';
import { ExplainedEffects } from '../cards/EffectText';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { Triangle } from './Change';
import { differencesOf, itemBonusesOf, itemNameOf, itemSpecialsOf } from './itemWording';

function Comparison({ item, worn }: { item: Item; worn: Item }): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const differences = differencesOf(catalogue, item, worn);
  const isSameKind = item.item_id === worn.item_id;
  const lost = isSameKind ? [] : itemSpecialsOf(catalogue, worn);
  return (
    <>
      <span className="block text-faded">
        {text.t('sheet.against', { name: itemNameOf(text, worn) })}
      </span>
      {differences.map(({ change, isGain }) => (
        <span key={change.key} className={isGain ? 'block text-gain' : 'block text-loss'}>
          <Triangle up={isGain} /> {text.phrase(change)}
        </span>
      ))}
      {lost.map((effect, index) => (
        <span key={index} className="block text-loss">
          <Triangle up={false} /> {text.t('sheet.loses', { effect })}
        </span>
      ))}
      {isSameKind && differences.length === 0 && text.t('sheet.same')}
    </>
  );
}

interface ItemTooltipProps extends Omit<ComponentProps<typeof Tooltip>, 'title' | 'content'> {
  item: Item;
  /** What it would replace: `null` for an empty slot. Left out, nothing is compared. */
  worn?: Item | null;
}

export function ItemTooltip({ item, worn, ...tooltip }: ItemTooltipProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { type, rarity } = lookup(catalogue.items, item.item_id);
  const effects = [...itemBonusesOf(catalogue, item), ...itemSpecialsOf(catalogue, item)];
  const content = (
    <>
      <span className="block text-sm text-faded">
        {text.t('sheet.kind', {
          rarity: text.t(`sheet.rarity.${rarity}`),
          slot: text.t(`sheet.slot.${type}`),
        })}
      </span>
      <ExplainedEffects effects={effects} />
      {worn !== undefined && (
        <span className="mt-1.5 block border-t-2 border-[#dfbf80] pt-1.5">
          {worn ? <Comparison item={item} worn={worn} /> : text.t('sheet.againstNothing')}
        </span>
      )}
    </>
  );
  return <Tooltip title={itemNameOf(text, item)} content={content} {...tooltip} />;
}
