import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { starUpgradeArt } from '../../art/skills/skillArt';
import { describeModifiers } from '../../rules/effects/modifiers';
import type { Progress, StarUpgradeDef } from '../../rules/frontier/definitions';
import { ranksBought, starsToSpend, upgradeRefusal } from '../../rules/frontier/starUpgrades';
import { EffectLines } from '../cards/EffectText';
import { Art } from '../kit/Art';
import { Button, Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Dialog } from '../kit/Dialog';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';

const RAYS = { tower: '#3f86c4', spell: '#b8452c' };

interface TrackProps {
  upgrade: StarUpgradeDef;
  progress: Progress;
  onBuy: () => void;
}

function Track({ upgrade, progress, onBuy }: TrackProps): ReactElement {
  const catalogue = useCatalogue();
  const { t, name } = useText();
  const { isCompact } = useFrame();
  const bought = ranksBought(progress, upgrade).length;
  const title = name('starUpgrade', upgrade.id);
  return (
    <Panel
      surface="well"
      role="group"
      aria-label={title}
      className="flex min-w-0 flex-col gap-2 p-2 compact:gap-1 compact:p-0.75"
    >
      <span
        className="rays grid place-content-center py-1.5 compact:py-0 compact:tall:py-4"
        style={{ '--rays': RAYS[upgrade.serves] } as CSSProperties}
      >
        <Art drawing={starUpgradeArt(upgrade.id)} size={isCompact ? 30 : 68} />
      </span>
      <h2 className="ink text-center text-xl text-cream compact:text-[13px]/3.5">{title}</h2>
      {upgrade.ranks.map(({ stars, modifiers }, rank) => {
        const isOwned = rank < bought;
        const refusal = rank === bought ? upgradeRefusal(catalogue, progress, upgrade) : 'notNext';
        return (
          <Tooltip key={rank} content={!isOwned && refusal && t(`frontier.upgrades.${refusal}`)}>
            <Pressable
              aria-pressed={isOwned}
              data-repeatable={false}
              disabled={refusal !== undefined}
              onClick={() => onBuy()}
              className={clsx(
                'paper flex h-22 flex-col items-center justify-center gap-0.5 px-1.5 pb-1 text-[15px] leading-4.5 compact:h-15.5 compact:gap-0 compact:px-1 compact:text-xs/3 compact:tall:h-24 compact:tall:text-sm/4',
                isOwned && 'bg-[#ffe27a] text-ink filter-none',
                !isOwned && refusal && 'brightness-75 saturate-50',
                !refusal && 'outline-3 outline-good',
              )}
            >
              <EffectLines effects={describeModifiers(modifiers)} />
              {isOwned ? (
                <Art drawing={ICONS.tick} size={isCompact ? 16 : 26} />
              ) : (
                <span className="flex items-center gap-1 text-xl text-ink compact:text-sm/4">
                  <Art
                    drawing={ICONS.star}
                    size={isCompact ? 15 : 24}
                    label={t('frontier.upgrades.cost')}
                  />{' '}
                  {stars}
                </span>
              )}
            </Pressable>
          </Tooltip>
        );
      })}
    </Panel>
  );
}

interface UpgradeDialogProps {
  progress: Progress;
  onBuy: (upgradeId: string) => void;
  onReset: () => void;
  onClose: () => void;
}

export function UpgradeDialog({
  progress,
  onBuy,
  onReset,
  onClose,
}: UpgradeDialogProps): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  return (
    <Dialog title={t('frontier.upgrades.title')} onClose={onClose} className="w-260">
      <div className="mb-3 flex compact:mb-1 items-center gap-2">
        <Art drawing={ICONS.star} size={38} />
        <p role="status" className="ink flex-1 text-2xl text-cream compact:text-lg">
          {t('frontier.upgrades.toSpend', { stars: starsToSpend(catalogue, progress) })}
        </p>
        <Button
          icon={ICONS.back}
          className="compact:mr-8"
          disabled={Object.keys(progress.upgrades).length === 0}
          onClick={() => onReset()}
        >
          {t('frontier.upgrades.reset')}
        </Button>
      </div>
      <div className="grid auto-cols-fr grid-flow-col gap-2 scrolls pb-0.5 compact:gap-1">
        {Object.values(catalogue.starUpgrades).map((upgrade) => (
          <Track
            key={upgrade.id}
            upgrade={upgrade}
            progress={progress}
            onBuy={() => onBuy(upgrade.id)}
          />
        ))}
      </div>
    </Dialog>
  );
}
