import type { ReactElement } from 'react';
import type { TowerFigures } from '../../../rules/battle/actors/towerFigures';
import { TILE_PIXELS } from '../../../rules/core/geometry';
import { lookup } from '../../../rules/core/table';
import { EffectLines } from '../../cards/EffectText';
import { traitsTextOf } from '../../cards/wording';
import { Change } from '../../heroes/Change';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';

const ROWS = [
  { label: 'damage', decimals: 0, read: (figures) => figures.damage },
  { label: 'rate', decimals: 2, read: (figures) => figures.attacksPerSecond },
  { label: 'perSecond', decimals: 1, read: (figures) => figures.damagePerSecond },
  { label: 'range', decimals: 1, read: (figures) => figures.range / TILE_PIXELS },
  { label: 'soldiers', decimals: 0, read: (figures) => figures.soldiers?.count },
  { label: 'soldierHp', decimals: 0, read: (figures) => figures.soldiers?.hp },
  { label: 'soldierArmour', decimals: 0, read: (figures) => figures.soldiers?.armour },
] as const satisfies readonly {
  label: string;
  decimals: number;
  read: (figures: TowerFigures) => number | undefined;
}[];

interface TowerCardProps {
  towerId: string;
  figures: TowerFigures;
  /** The figures of the tower that it would replace. */
  before?: TowerFigures;
}

/** What a tower is and does, for paper. */
export function TowerCard({ towerId, figures, before }: TowerCardProps): ReactElement {
  const catalogue = useCatalogue();
  const { t, name, description } = useText();
  const { level, weapon, traits, upgrades } = lookup(catalogue.towers, towerId);
  const facts = [
    t('hud.tower.level', { level }),
    t(`sheet.damageType.${weapon?.damageType ?? 'physical'}`),
  ];
  if (!weapon?.hitsAir) facts.push(t('hud.tower.groundOnly'));
  return (
    <>
      <h2 className="text-xl leading-6 text-ink">{name('tower', towerId)}</h2>
      <p className="text-[13px] text-loss">{facts.join(', ')}</p>
      <p className="my-1 text-sm leading-4 text-faded">
        {description('tower', towerId)}
        <EffectLines effects={traitsTextOf(traits)} />
      </p>
      <ul>
        {ROWS.map(({ label, decimals, read }) => {
          const figure = read(figures);
          if (figure === undefined) return null;
          return (
            <li key={label} className="flex justify-between gap-2 leading-5">
              {t(`hud.tower.${label}`)}{' '}
              <span>
                {figure.toFixed(decimals)}
                {before && <Change by={figure - (read(before) ?? figure)} decimals={decimals} />}
              </span>
            </li>
          );
        })}
      </ul>
      {before && upgrades.length === 0 && (
        <p className="mt-1 text-sm leading-4 text-faded">{t('hud.tower.branch')}</p>
      )}
    </>
  );
}
