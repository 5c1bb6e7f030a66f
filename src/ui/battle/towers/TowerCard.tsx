import type { ReactElement } from 'react';
import type { TowerFigures } from '../../../rules/battle/actors/towerFigures';
import { lookup } from '../../../rules/core/table';
import { EffectLines } from '../../cards/EffectText';
import { perksTextOf } from '../../cards/wording';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { TowerFigureList } from './TowerFigureList';

interface TowerCardProps {
  towerId: string;
  figures: TowerFigures;
  /** The figures of the tower that it would replace. */
  before?: TowerFigures;
  /** The ids of the abilities that it has bought. */
  abilities?: readonly string[];
}

/** What a tower is and does. It is drawn on a paper panel. */
export function TowerCard({
  towerId,
  figures,
  before,
  abilities = [],
}: TowerCardProps): ReactElement {
  const catalogue = useCatalogue();
  const { t, name, description } = useText();
  const { level, weapon, perks, upgrades } = lookup(catalogue.towers, towerId);
  const facts = [
    t('hud.tower.level', { level }),
    t(`sheet.damageType.${weapon?.damageType ?? 'physical'}`),
  ];
  // The figures hold these two, with whatever has been added to them since.
  const modifiers = { ...perks.modifiers, splash: 0, extraTargets: 0 };
  if (!weapon?.hitsAir) facts.push(t('hud.tower.groundOnly'));
  return (
    <>
      <h2 className="text-xl leading-6 compact:text-base text-ink">{name('tower', towerId)}</h2>
      <p className="text-sm text-loss compact:text-xs">{facts.join(', ')}</p>
      <p className="my-1 text-sm leading-4 compact:text-xs compact:leading-3.5 text-faded">
        {description('tower', towerId)}
        <EffectLines effects={perksTextOf({ ...perks, modifiers })} />
      </p>
      <TowerFigureList figures={figures} before={before} />
      {abilities.length > 0 && (
        <p className="mt-1 text-sm leading-4 compact:text-xs compact:leading-3.5 text-gain">
          {t('hud.tower.abilities', {
            names: abilities.map((id) => name('towerAbility', id)).join(', '),
          })}
        </p>
      )}
      {before && upgrades.length === 0 && (
        <p className="mt-1 text-sm leading-4 compact:text-xs compact:leading-3.5 text-faded">
          {t('hud.tower.branch')}
        </p>
      )}
    </>
  );
}
