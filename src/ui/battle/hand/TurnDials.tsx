import clsx from 'clsx';
import type { ReactElement, Ref } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import type { PileName, TurnView } from '../../../play/battle/views/cardViews';
import { HAND_LIMIT } from '../../../rules/cards/piles';
import { Button } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';

const DIAL =
  'ink pointer-events-auto absolute bottom-full mb-2 flex size-21 flex-col items-center justify-center leading-none';

interface TurnDialsProps extends TurnView {
  /** The ring's sweep is set on this element, as `--share`. */
  ringRef?: Ref<HTMLDivElement>;
  onBrowse: (pile: PileName) => void;
}

/** What stands either side of the hand: energy, the turn's ring, and the two piles. */
export function TurnDials({ ringRef, onBrowse, ...view }: TurnDialsProps): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  const piles = [
    ['drawPile', view.drawCount],
    ['discardPile', view.discardCount],
  ] as const;
  const turn = t('hud.hand.turn', { turn: view.turn });
  const { turnSeconds: seconds } = catalogue.battleTuning;
  return (
    <>
      <Tooltip title={t('hud.hand.energy')} content={t('hud.hand.energyHelp')}>
        <div
          role="group"
          tabIndex={0}
          aria-label={t('hud.hand.energy')}
          className={clsx(DIAL, 'orb energy-orb left-72', view.energy === 0 && 'saturate-30')}
        >
          <span key={view.energy} className="animate-pop text-[28px]">
            {view.energy}/{view.maxEnergy}
          </span>
          <span className="text-[13px]">{t('hud.hand.energy')}</span>
        </div>
      </Tooltip>
      <Tooltip title={turn} content={t('hud.hand.turnHelp', { seconds, cards: HAND_LIMIT })}>
        <div
          ref={ringRef}
          role="group"
          tabIndex={0}
          aria-label={turn}
          className={clsx(DIAL, 'turn-ring left-227')}
        >
          <span className="text-[22px]">{t('hud.seconds', { seconds: view.seconds })}</span>
          <span className="text-[13px] text-gold">{turn}</span>
        </div>
      </Tooltip>
      <div className="pointer-events-auto absolute bottom-full left-252 mb-1.5 flex gap-1.5">
        {piles.map(([pile, count]) => (
          <Tooltip key={pile} title={t(`cards.${pile}`)}>
            <Button
              tone="wood"
              size="small"
              icon={BATTLE_ICONS[pile]}
              aria-label={t('cards.pileTitle', { title: t(`cards.${pile}`), count })}
              onClick={() => onBrowse(pile)}
              className="h-10 w-15 gap-1 px-0"
            >
              {count}
            </Button>
          </Tooltip>
        ))}
      </div>
    </>
  );
}
