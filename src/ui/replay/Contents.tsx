import clsx from 'clsx';
import type { ReactElement } from 'react';
import { CARD_STACKS } from '../../art/cards/tableArt';
import { ICONS } from '../../art/icons/icons';
import { nodeArt } from '../../art/worldmap/nodeArt';
import { wholeSeconds } from '../../play/battle/views/progressViews';
import type { ShownDecision, ShownStep } from '../../replay/rulebook';
import { Art } from '../kit/Art';
import { Button } from '../kit/Button';
import { clockOf } from '../kit/clockOf';
import { Dialog } from '../kit/Dialog';
import { ScrollingPaper } from '../kit/ScrollingPaper';
import { useText } from '../kit/services';
import { isFight, type Fight } from './fights';

interface FightRowProps {
  fight: Fight;
  isShown: boolean;
  onShow: () => void;
}

function FightRow({ fight, isShown, onShow }: FightRowProps): ReactElement {
  const { t, phrase } = useText();
  return (
    <Button
      autoFocus={isShown}
      tone={isShown ? 'gold' : 'wood'}
      aria-current={isShown}
      icon={fight.kind === 'battle' ? ICONS.swords : CARD_STACKS.drawPile}
      onClick={() => onShow()}
      className="mt-1.5 w-full scroll-m-40 gap-3 text-xl compact:scroll-m-16 compact:text-base"
    >
      <span className="flex-1 text-left">{phrase(fight.title)}</span>
      <span className="text-lg compact:text-sm">
        {fight.kind === 'battle'
          ? clockOf(wholeSeconds(fight.ticks))
          : t('replay.turns', { count: fight.turns })}
      </span>
      <Art
        drawing={fight.victory ? ICONS.tick : ICONS.skull}
        size={26}
        label={t(fight.victory ? 'replay.won' : 'replay.lost')}
      />
    </Button>
  );
}

function DecisionRow({ place, lines }: ShownDecision): ReactElement {
  const text = useText();
  return (
    <div
      className={clsx('flex items-center gap-2 leading-5', place ? 'pt-1.5 pl-2' : 'pt-1 pl-14')}
    >
      {place && <Art drawing={nodeArt(place.nodeType, 'open')} size={40} />}
      <p className="min-w-0 wrap-anywhere">
        {place && (
          <span className="block text-lg leading-5 compact:text-base text-ink">
            {text.phrase(place.name)}
          </span>
        )}
        {lines.map(text.phrase).join(' · ')}
      </p>
    </div>
  );
}

interface ContentsProps {
  steps: readonly ShownStep[];
  seed: string;
  score?: number;
  shown: Fight;
  /** Takes a fight's place among the fights. */
  onShow: (index: number) => void;
  onClose: () => void;
}

/** A run's fights, each of which can be jumped to, with what was decided between them. */
export function Contents({
  steps,
  seed,
  score,
  shown,
  onShow,
  onClose,
}: ContentsProps): ReactElement {
  const text = useText();
  const fights = steps.filter(isFight);

  function rowOf(step: ShownStep): ReactElement {
    if (step.kind === 'chapter') {
      return (
        <h2 className="pt-3 text-2xl compact:pt-1 compact:text-lg text-loss">
          {text.phrase(step.title)}
        </h2>
      );
    }
    if (!isFight(step)) return <DecisionRow {...step} />;
    const show = (): void => onShow(fights.indexOf(step));
    return <FightRow fight={step} isShown={step === shown} onShow={show} />;
  }

  return (
    <Dialog title={text.t('replay.contents')} onClose={onClose} className="w-200">
      <ScrollingPaper>
        <ol className="compact:text-sm">
          {steps.map((step, index) => (
            <li key={index}>{rowOf(step)}</li>
          ))}
        </ol>
      </ScrollingPaper>
      <p className="ink -mb-2 pt-2 text-center compact:mb-0 compact:pt-1 compact:text-xs wrap-anywhere text-cream select-text">
        {text.t('run.seedIs', { seed })}
        {score !== undefined && (
          <span className="ml-4 text-gold">{text.t('share.verified', { score })}</span>
        )}
      </p>
    </Dialog>
  );
}
