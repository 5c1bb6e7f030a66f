import type { ReactElement } from 'react';
import type { TowerFigures } from '../../../rules/battle/actors/towerFigures';
import { TILE_PIXELS } from '../../../rules/core/geometry';
import { Change } from '../../heroes/Change';
import { fixed, PERCENT, upTo, WHOLE, type Format } from '../../heroes/formats';
import { useText } from '../../kit/services';

/** Decimals matter only while the figure is small. */
const DAMAGE: Format = (figure) => upTo(figure < 100 ? 2 : 0)(figure);

/** A row is left out while its figure is `usual`, before and after. */
const ROWS = [
  { label: 'damage', format: DAMAGE, read: (tower) => tower.damage, usual: 0 },
  { label: 'rate', format: fixed(2), read: (tower) => tower.attacksPerSecond, usual: 0 },
  { label: 'critChance', format: PERCENT, read: (tower) => tower.critChance, usual: 0 },
  { label: 'perSecond', format: fixed(1), read: (tower) => tower.damagePerSecond, usual: 0 },
  { label: 'targets', format: WHOLE, read: (tower) => tower.targets, usual: 1 },
  { label: 'splash', format: fixed(1), read: (tower) => tower.splash / TILE_PIXELS, usual: 0 },
  { label: 'range', format: fixed(1), read: (tower) => tower.range / TILE_PIXELS, usual: 0 },
  { label: 'soldiers', format: WHOLE, read: (tower) => tower.soldiers?.count ?? 0, usual: 0 },
  { label: 'soldierHp', format: WHOLE, read: (tower) => tower.soldiers?.hp ?? 0, usual: 0 },
  { label: 'soldierArmour', format: WHOLE, read: (tower) => tower.soldiers?.armour ?? 0, usual: 0 },
  {
    label: 'soldierMagicArmour',
    format: WHOLE,
    read: (tower) => tower.soldiers?.magicArmour ?? 0,
    usual: 0,
  },
] as const satisfies readonly {
  label: string;
  format: Format;
  read: (tower: TowerFigures) => number;
  usual: number;
}[];

interface TowerFigureListProps {
  figures: TowerFigures;
  /** The figures that these would replace. */
  before?: TowerFigures;
  onlyChanges?: boolean;
}

export function TowerFigureList({
  figures,
  before = figures,
  onlyChanges,
}: TowerFigureListProps): ReactElement {
  const { t } = useText();
  return (
    <ul>
      {ROWS.map(({ label, format, read, usual }) => {
        const figure = read(figures);
        const change = figure - read(before);
        if (change === 0 && (onlyChanges || figure === usual)) return null;
        return (
          <li key={label} className="flex justify-between gap-2 leading-5 compact:leading-4">
            {t(`hud.tower.${label}`)}{' '}
            <span>
              {format(figure)}
              <Change by={change} format={format} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
