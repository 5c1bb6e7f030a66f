import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { DuelScene } from '../../scene/duel';
import type { SceneBossMove, SceneShowdown } from '../../scene/showdown';
import { paragraphOf } from '../../text/sentences';
import { ExplainedEffects } from '../cards/EffectText';
import { IntentParts } from '../duel/IntentBubble';
import { FitText } from '../kit/FitText';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { PowerMedal } from './PowerMedal';

interface MoveProps {
  move: SceneBossMove;
  turn: number;
  isNext: boolean;
}

function Move({
  move: { powerId, isBroken, perCard, parts },
  turn,
  isNext,
}: MoveProps): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const name = isBroken ? text.t('showdown.flail') : text.name('bossPower', powerId);
  const title = text.t(isNext ? 'showdown.next' : 'showdown.later', { name, turn });
  const effects = parts.flatMap((part) => part.text);
  return (
    <li>
      <Tooltip title={title} content={<ExplainedEffects effects={effects} />} side="left">
        <div
          role="img"
          tabIndex={0}
          aria-label={`${title}. ${paragraphOf(text, effects)}`}
          className={clsx(
            'relative ml-8 grid content-center gap-1 rounded-xl pr-2 pl-11 compact:ml-4 compact:h-13 compact:gap-0 compact:pr-1 compact:pl-6',
            isNext ? 'paper h-24 pb-1.5 compact:pb-1' : 'h-17 border-2 border-ink bg-[#2f2540]',
            parts.length === 0 && 'opacity-55',
          )}
        >
          <span className="absolute top-1/2 left-0 -translate-1/2">
            <PowerMedal powerId={powerId} isBroken={isBroken} size={isCompact ? 40 : 76} />
          </span>
          <FitText className={clsx('text-lg leading-none compact:text-xs', !isNext && 'ink')}>
            {title}
          </FitText>
          <span
            className={clsx(
              'flex origin-left items-center gap-1.5 compact:gap-0.5',
              !isNext && 'scale-80 compact:scale-100',
            )}
          >
            <IntentParts parts={parts} />
            {perCard > 0 && parts.length > 0 && (
              <span
                className={clsx(
                  'leading-none compact:text-xs compact:leading-3',
                  isNext ? 'text-sm' : 'text-lg',
                )}
              >
                {text.t('showdown.perCard', { amount: perCard })}
              </span>
            )}
          </span>
        </div>
      </Tooltip>
    </li>
  );
}

/** The boss's move in every turn, each under the badge of the power that it comes from. */
export function BossPlan({
  showdown,
  view,
}: {
  showdown: SceneShowdown;
  view: DuelScene;
}): ReactElement {
  const { t } = useText();
  const now = view.intents[0]?.parts ?? [];
  return (
    <div className="absolute top-21 right-3 grid w-64 gap-3 compact:top-12 compact:right-1 compact:w-38 compact:gap-0.5">
      <ol aria-label={t('showdown.plan')} className="grid grid-cols-1 gap-3 compact:gap-0.5">
        {showdown.plan.map((move, index) => {
          const isNext = index + 1 === view.turn;
          const parts = isNext ? now : move.parts;
          return (
            <Move key={move.powerId} move={{ ...move, parts }} turn={index + 1} isNext={isNext} />
          );
        })}
      </ol>
      <p className="ink pl-4 text-center text-xl leading-tight text-gold compact:hidden">
        {t('showdown.stakes', { prize: showdown.prize, glory: showdown.glory })}
      </p>
    </div>
  );
}
