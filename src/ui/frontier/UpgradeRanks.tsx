import clsx from 'clsx';
import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import type { Progress, StarUpgradeDef } from '../../rules/frontier/definitions';
import { describeRank, ranksBought, upgradeRefusal } from '../../rules/frontier/starUpgrades';
import { paragraphOf } from '../../text/sentences';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';

interface UpgradeRanksProps {
  upgrade: StarUpgradeDef;
  progress: Progress;
  onBuy: () => void;
}

export function UpgradeRanks({ upgrade, progress, onBuy }: UpgradeRanksProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t, name } = text;
  const iconSize = useFrame().isCompact ? 18 : 28;
  const bought = ranksBought(progress, upgrade).length;
  return (
    <Panel
      surface="well"
      role="group"
      aria-label={name('starUpgrade', upgrade.id)}
      className="grid gap-2 p-2 compact:gap-0.75 compact:p-1"
    >
      {upgrade.ranks.map((rank, place) => {
        const isOwned = place < bought;
        const refusal = place === bought ? upgradeRefusal(catalogue, progress, upgrade) : 'notNext';
        return (
          <Tooltip key={place} content={!isOwned && refusal && t(`frontier.upgrades.${refusal}`)}>
            <Pressable
              aria-pressed={isOwned}
              data-repeatable={false}
              disabled={refusal !== undefined}
              onClick={() => onBuy()}
              className={clsx(
                'paper flex min-h-17 items-center gap-3 px-4 pb-1 text-left text-lg/5.5 compact:min-h-11 compact:gap-1.5 compact:px-2 compact:text-xs/3.5',
                isOwned && 'bg-[#ffe27a] text-ink filter-none',
                !isOwned && refusal && 'brightness-85 saturate-50',
                !refusal && 'outline-3 outline-good',
              )}
            >
              <span className="flex-1">{paragraphOf(text, describeRank(rank))}</span>
              {isOwned ? (
                <Art drawing={ICONS.tick} size={iconSize} />
              ) : (
                <span className="flex flex-none items-center gap-1 text-2xl text-ink compact:text-base">
                  <Art drawing={ICONS.star} size={iconSize} label={t('frontier.upgrades.cost')} />{' '}
                  {rank.stars}
                </span>
              )}
            </Pressable>
          </Tooltip>
        );
      })}
    </Panel>
  );
}
