import clsx from 'clsx';
import type { ReactElement } from 'react';
import { BROKEN_GUARD_EMBLEM } from '../../art/effects/showdownArt';
import type { DuelScene } from '../../scene/duel';
import type { SceneShowdown } from '../../scene/showdown';
import { Art } from '../kit/Art';
import { FitText } from '../kit/FitText';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { useRivalNames } from './useRivalNames';

function pipLook(pip: number, turn: number): string {
  if (pip === turn) return 'bg-gold';
  return pip < turn ? 'bg-[#8a6d2c]' : 'bg-[#463c5c]';
}

function Meter({ dealt, goal }: { dealt: number; goal: number }): ReactElement {
  const { t } = useText();
  const fill = { scale: `${dealt / goal} 1` };
  return (
    <div
      role="meter"
      data-lesson="showdown"
      aria-label={t('showdown.goal')}
      aria-valuemin={0}
      aria-valuemax={goal}
      aria-valuenow={dealt}
      className="relative flex items-center"
    >
      <div className="relative h-11 w-full overflow-hidden rounded-xl border-4 border-steel bg-[#33202c] compact:h-7.5 compact:border-2">
        <div
          className="absolute inset-0 origin-left bg-[#ffd84a] transition-[scale] duration-100"
          style={fill}
        />
        <div
          className="glossy absolute inset-0 origin-left bg-[#ee5630] transition-[scale] delay-300 duration-500"
          style={fill}
        />
        <span className="ink absolute inset-0 grid place-items-center text-[26px] leading-none whitespace-nowrap compact:text-base">
          {t('showdown.toBreak', { dealt, goal })}
        </span>
      </div>
      <Art
        key={dealt}
        drawing={BROKEN_GUARD_EMBLEM}
        size={useFrame().isCompact ? 36 : 62}
        className="showdown-jolt relative -ml-4"
      />
    </div>
  );
}

/** The top bar: the turn, the damage dealt out of the goal, and who is fighting whom. */
export function Goal({
  showdown,
  view,
}: {
  showdown: SceneShowdown;
  view: DuelScene;
}): ReactElement {
  const { t } = useText();
  const names = useRivalNames(showdown);
  const { hp = 0, maxHp = 1 } = view.foes[0] ?? {};
  const { turn } = view;
  return (
    <div className="showdown-bar top-0 grid h-17 grid-cols-[1fr_40%_1fr] items-center gap-4 border-b-2 px-6 compact:h-10 compact:gap-2 compact:px-2">
      <p className="ink flex items-center gap-3.5 text-3xl whitespace-nowrap compact:gap-2 compact:text-base">
        {t('showdown.turn', { turn, turns: showdown.plan.length })}
        {showdown.plan.map(({ powerId }, index) => (
          <span
            key={powerId}
            className={clsx('size-4.5 rotate-45 compact:size-2.5', pipLook(index + 1, turn))}
          />
        ))}
      </p>
      <Meter dealt={maxHp - hp} goal={maxHp} />
      <h2 className="ink min-w-0 pr-12 text-right text-2xl compact:sr-only">
        <FitText>{t('showdown.versus', names)}</FitText>
      </h2>
    </div>
  );
}
