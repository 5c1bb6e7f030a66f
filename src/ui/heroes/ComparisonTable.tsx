import clsx from 'clsx';
import type { ReactElement } from 'react';
import { heroPortrait } from '../../art/heroes/heroFigure';
import { itemArt } from '../../art/items/itemArt';
import type { ItemComparison } from '../../rules/heroes/comparison';
import type { Item } from '../../rules/heroes/definitions';
import { heroName } from '../../text/heroName';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Difference } from './Change';
import { chiefRows, comparisonRows } from './comparisonRows';
import { itemNameOf, itemSpecialsOf } from './itemWording';

const LABEL = 'pr-1 text-left font-normal text-faded first-letter:uppercase';
const NOTHING = '-';
/** Four heroes' rows would otherwise run off a phone's screen. */
const MOST_ROWS_ON_A_PHONE = 6;

interface ComparisonTableProps {
  item: Item;
  comparisons: readonly ItemComparison[];
  /** The `hero_id` of the column to pick out. */
  wearerId?: string;
}

/** A column for each hero: what it wears, and what the item would change. */
export function ComparisonTable({
  item,
  comparisons,
  wearerId,
}: ComparisonTableProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t } = text;
  const { isCompact } = useFrame();
  const allRows = comparisonRows(text, comparisons);
  const wearerColumn = comparisons.findIndex(({ hero }) => hero.hero_id === wearerId);
  const rows = isCompact ? chiefRows(allRows, MOST_ROWS_ON_A_PHONE, wearerColumn) : allRows;
  const losesSpecial = ({ worn }: ItemComparison): boolean =>
    worn !== null && worn.item_id !== item.item_id && itemSpecialsOf(catalogue, worn).length > 0;
  return (
    <table
      aria-label={t('sheet.comparison')}
      className="mt-1 w-full text-center text-sm leading-4 compact:text-xs compact:leading-3.5 [&_td]:px-0.5 [&_td]:whitespace-nowrap"
    >
      <colgroup>
        <col />
        {comparisons.map(({ hero: { hero_id: id } }) => (
          <col key={id} className={clsx('w-11 compact:w-8', id === wearerId && 'bg-[#f2c23e55]')} />
        ))}
      </colgroup>
      <thead>
        <tr>
          <td />
          {comparisons.map(({ hero }) => (
            <th key={hero.hero_id} scope="col" className="pt-0.5">
              <Art
                drawing={heroPortrait(hero, 'face')}
                size={30}
                label={heroName(text, hero.hero_display_name)}
                className="mx-auto rounded"
              />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row" className={LABEL}>
            {t('sheet.wears')}
          </th>
          {comparisons.map(({ hero, worn }) => (
            <td key={hero.hero_id} className="text-faded">
              {worn ? (
                <Art
                  drawing={itemArt(worn.item_id)}
                  size={26}
                  label={itemNameOf(text, worn)}
                  className="mx-auto"
                />
              ) : (
                t('sheet.empty')
              )}
            </td>
          ))}
        </tr>
        {rows.map(({ label, cells }) => (
          <tr key={label}>
            <th scope="row" className={LABEL}>
              {label}
            </th>
            {cells.map((cell, index) => (
              <td key={index}>
                {cell ? (
                  <Difference by={cell.by} isGain={cell.isGain}>
                    {cell.size}
                  </Difference>
                ) : (
                  NOTHING
                )}
              </td>
            ))}
          </tr>
        ))}
        {comparisons.some(losesSpecial) && (
          <tr>
            <th scope="row" className={LABEL}>
              {t('sheet.oldSpecial')}
            </th>
            {comparisons.map((each) => (
              <td key={each.hero.hero_id} className={clsx(losesSpecial(each) && 'text-loss')}>
                {losesSpecial(each) ? t('sheet.lost') : NOTHING}
              </td>
            ))}
          </tr>
        )}
      </tbody>
    </table>
  );
}
