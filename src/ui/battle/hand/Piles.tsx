import type { ReactElement } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import { ICONS } from '../../../art/icons/icons';
import {
  exhaustedView,
  pileCountsView,
  pileView,
  type PileName,
} from '../../../play/battle/views/cardViews';
import { PileBrowser } from '../../cards/PileBrowser';
import { Button } from '../../kit/Button';
import { useInstructions } from '../../kit/input/prompts';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { useHeldClock, useView, useViewOf, type SessionProps } from '../useSession';

export function PileDialog({
  session,
  pile,
  onClose,
}: SessionProps & { pile: PileName; onClose: () => void }): ReactElement {
  const { t } = useText();
  useHeldClock(session);
  return (
    <PileBrowser
      exhausted={useView(session, exhaustedView)}
      title={t(`cards.${pile}`)}
      cards={useViewOf(session, pileView, pile)}
      detailsOf={({ owner, effects }) => ({ owner, effects })}
      onClose={onClose}
    />
  );
}

interface PileButtonsProps extends SessionProps {
  isDiscarding: boolean;
  onBrowse: (pile: PileName) => void;
  onDiscarding: (isDiscarding: boolean) => void;
}

/** The two piles, and the switch that makes the next press on a card discard it. */
export function PileButtons(props: PileButtonsProps): ReactElement {
  const { session, isDiscarding, onBrowse, onDiscarding } = props;
  const { t } = useText();
  const instruct = useInstructions();
  const { drawCount, discardCount } = useView(session, pileCountsView);
  const piles = [
    ['drawPile', drawCount],
    ['discardPile', discardCount],
  ] as const;
  return (
    <div className="pointer-events-auto mb-1 flex gap-1.5">
      {piles.map(([pile, count]) => (
        <Tooltip key={pile} title={t(`cards.${pile}`)}>
          <Button
            tone="wood"
            size="small"
            icon={BATTLE_ICONS[pile]}
            aria-label={t('cards.pileTitle', { title: t(`cards.${pile}`), count })}
            onClick={() => onBrowse(pile)}
            className="h-11 w-14 gap-0.5 px-0"
          >
            {count}
          </Button>
        </Tooltip>
      ))}
      <Tooltip title={t('hud.hand.discardOne')} content={instruct('hud.hand.discardHelp')}>
        <Button
          tone="wood"
          size="small"
          icon={ICONS.cross}
          aria-label={t('hud.hand.discardOne')}
          aria-pressed={isDiscarding}
          onClick={() => onDiscarding(!isDiscarding)}
          className="h-11 px-2"
        >
          <span className="hidden whitespace-nowrap compact:inline">
            {t('hud.hand.discardOne')}
          </span>
        </Button>
      </Tooltip>
    </div>
  );
}
