import { useEffect, useEffectEvent, useState, type CSSProperties, type ReactElement } from 'react';
import { burstArt } from '../../art/effects/showdownArt';
import { PALETTE } from '../../art/kit/palette';
import { playSound } from '../../audio/sound';
import type { SceneBossMove, SceneShowdown } from '../../scene/showdown';
import { EffectLines } from '../cards/EffectText';
import { Art } from '../kit/Art';
import { Button, Pressable } from '../kit/Button';
import { useFrame } from '../kit/frame';
import { SLOT_KEYS, slotHandlers, useActions } from '../kit/input/actions';
import { usePrompts } from '../kit/input/prompts';
import { useText } from '../kit/services';
import { PowerMedal } from './PowerMedal';
import { useRivalNames } from './useRivalNames';

const SHATTER_MS = 1100;
/** A press that was meant for a card must not choose a power. */
const ARMING_MS = 700;
const SHARDS = 6;

function Shards({ powerId, size }: { powerId: string; size: number }): ReactElement {
  return (
    <span
      className="grid place-items-center *:[grid-area:1/1]"
      style={{ width: size, height: size }}
    >
      <Art drawing={burstArt(PALETTE.gold)} size={size} className="showdown-flash" />
      {Array.from({ length: SHARDS }, (_, shard) => (
        <span
          key={shard}
          className="showdown-shard"
          style={{ '--turn': `${(shard * 360) / SHARDS}deg` } as CSSProperties}
        >
          <PowerMedal powerId={powerId} size={size} />
        </span>
      ))}
    </span>
  );
}

interface PowerChoiceProps {
  move: SceneBossMove;
  slot: number;
  /** The power that is being shattered, once one is. */
  chosenId: string | undefined;
  onChoose: (() => void) | undefined;
}

function PowerChoice({
  move: { powerId, power },
  slot,
  chosenId,
  onChoose,
}: PowerChoiceProps): ReactElement {
  const { name } = useText();
  const size = useFrame().isCompact ? 52 : 112;
  const promptOf = usePrompts();
  const action = onChoose && SLOT_KEYS[slot];
  const isChosen = powerId === chosenId;
  return (
    <Pressable
      onClick={onChoose}
      data-passed={chosenId !== undefined && !isChosen}
      className="showdown-choice relative flex w-96 flex-col items-center gap-1 rounded-2xl border-3 border-gold bg-[#2f2540] px-3 pb-3 compact:w-52 compact:gap-0 compact:border-2 compact:px-1.5 compact:pb-1.5"
    >
      <span className="-mt-14 compact:-mt-6">
        {isChosen ? (
          <Shards powerId={powerId} size={size} />
        ) : (
          <PowerMedal powerId={powerId} size={size} />
        )}
      </span>
      <span className="ink text-2xl text-gold compact:text-base">{name('bossPower', powerId)}</span>
      <span className="text-base leading-tight compact:text-xs compact:leading-3.5">
        <EffectLines effects={power} />
      </span>
      {action && promptOf(action) && (
        <kbd
          aria-hidden
          className="absolute top-2 left-2 rounded-sm border-2 border-ink bg-steel px-1.5 font-sans text-sm leading-3.5 text-ink compact:top-1 compact:left-1 compact:text-xs"
        >
          {promptOf(action)}
        </kbd>
      )}
    </Pressable>
  );
}

interface OutcomeProps {
  showdown: SceneShowdown;
  /** Left out, it is only watched. */
  onEnd?: (powerId: string | null) => void;
  /** The power that the recording breaks. */
  recordedId?: string;
}

/** How a showdown ended, and the winner's choice of which power to shatter. */
export function Outcome({ showdown, onEnd, recordedId }: OutcomeProps): ReactElement {
  const { t } = useText();
  const names = useRivalNames(showdown);
  const [pickedId, setPickedId] = useState<string>();
  const { duel, plan, prize, glory, breakable, stunSeconds } = showdown;
  const isWon = duel.result === 'won';
  const offered = isWon ? plan.filter(({ powerId }) => breakable.includes(powerId)) : [];
  const loss = duel.hero.hp > 0 ? 'lost' : 'fallen';
  const ending = isWon ? 'won' : loss;
  const end = useEffectEvent((powerId: string) => onEnd?.(powerId));

  const [isArmed, setArmed] = useState(false);

  function choose(powerId: string | undefined): void {
    if (isArmed) setPickedId(pickedId ?? powerId);
  }
  useActions(onEnd ? slotHandlers((slot) => choose(offered[slot]?.powerId)) : {});

  useEffect(() => {
    const timer = setTimeout(setArmed, ARMING_MS, true);
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    if (pickedId === undefined) return;
    playSound('badgeShatter');
    const timer = setTimeout(() => end(pickedId), SHATTER_MS);
    return () => clearTimeout(timer);
  }, [pickedId]);

  return (
    <div
      data-floats
      data-won={isWon}
      className="showdown-outcome absolute inset-0 z-10 flex flex-col items-center justify-between pt-20 pb-7 compact:pt-10 compact:pb-2"
    >
      <p
        role="alert"
        className={`showdown-shout ink text-7xl compact:text-4xl ${isWon ? 'text-gold' : 'text-bad'}`}
      >
        {t(`showdown.${ending}.title`)}
      </p>
      <div className="arming grid animate-pop justify-items-center gap-4 compact:gap-1.5">
        <p className="ink text-center text-3xl compact:text-lg">
          {isWon && (
            <span className="block text-good">{t('showdown.glory', { ...names, glory })}</span>
          )}
          {t(`showdown.${ending}.text`, { ...names, prize, seconds: stunSeconds })}{' '}
          {offered.length > 0 && <span className="text-gold">{t('showdown.choose')}</span>}
        </p>
        {offered.length > 0 && (
          <div className="mt-12 flex gap-5 compact:mt-5 compact:gap-2">
            {offered.map((move, slot) => (
              <PowerChoice
                key={move.powerId}
                move={move}
                slot={slot}
                chosenId={pickedId ?? recordedId}
                onChoose={onEnd && (() => choose(move.powerId))}
              />
            ))}
          </div>
        )}
        {offered.length === 0 && onEnd && (
          <Button autoFocus tone="green" size="large" onClick={() => onEnd(null)}>
            {t('showdown.back')}
          </Button>
        )}
      </div>
    </div>
  );
}
