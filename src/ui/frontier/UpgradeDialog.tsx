import clsx from 'clsx';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { starUpgradeArt } from '../../art/skills/skillArt';
import type { Progress, StarUpgradeDef } from '../../rules/frontier/definitions';
import { ranksBought, starsToSpend } from '../../rules/frontier/starUpgrades';
import { Art } from '../kit/Art';
import { Button, Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Dialog } from '../kit/Dialog';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { UpgradeRanks } from './UpgradeRanks';

const RAYS = { tower: '#3f86c4', spell: '#b8452c' };

interface TrackProps {
  upgrade: StarUpgradeDef;
  progress: Progress;
  isShown: boolean;
  onShow: () => void;
}

function Track({ upgrade, progress, isShown, onShow }: TrackProps): ReactElement {
  const { t, name } = useText();
  const bought = ranksBought(progress, upgrade).length;
  const title = name('starUpgrade', upgrade.id);
  return (
    <Pressable
      aria-label={t('frontier.upgrades.ranks', {
        name: title,
        bought,
        ranks: upgrade.ranks.length,
      })}
      aria-pressed={isShown}
      onClick={() => onShow()}
      className={clsx(
        'rays grid content-center justify-items-center gap-1 py-1.5 compact:gap-0.5 compact:py-0.5',
        isShown ? 'outline-4 outline-gold compact:outline-3' : 'brightness-80',
      )}
      style={{ '--rays': RAYS[upgrade.serves] } as CSSProperties}
    >
      <Art drawing={starUpgradeArt(upgrade.id)} size={useFrame().isCompact ? 32 : 60} />
      <span className="ink text-xl/5 text-cream compact:text-[13px]/3.5">{title}</span>
      <span className="flex gap-1 compact:gap-0.5">
        {upgrade.ranks.map((_, place) => (
          <span
            key={place}
            className={clsx(
              'size-4 rounded-full border-2 border-ink compact:size-2.5 compact:border',
              place < bought ? 'bg-gold' : 'bg-ink/50',
            )}
          />
        ))}
      </span>
    </Pressable>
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
  const upgrades = Object.values(catalogue.starUpgrades);
  const [shown, setShown] = useState(upgrades[0]);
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
      <div className="grid grid-cols-[300px_1fr] gap-3 scrolls p-1 compact:grid-cols-[176px_1fr] compact:gap-1.5 compact:p-0.5">
        <div
          role="group"
          aria-label={t('frontier.upgrades.tracks')}
          className="grid grid-cols-2 gap-2 compact:gap-1"
        >
          {upgrades.map((upgrade) => (
            <Track
              key={upgrade.id}
              upgrade={upgrade}
              progress={progress}
              isShown={upgrade === shown}
              onShow={() => setShown(upgrade)}
            />
          ))}
        </div>
        {shown && (
          <UpgradeRanks
            key={shown.id}
            upgrade={shown}
            progress={progress}
            onBuy={() => onBuy(shown.id)}
          />
        )}
      </div>
    </Dialog>
  );
}
