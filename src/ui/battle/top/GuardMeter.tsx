import clsx from 'clsx';
import { useCallback, type ReactElement } from 'react';
import { BROKEN_GUARD_EMBLEM, GUARD_EMBLEM } from '../../../art/effects/showdownArt';
import type { FieldSource } from '../../../play/battle/fieldSource';
import { clamp } from '../../../rules/core/geometry';
import { Art } from '../../kit/Art';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { useSlice } from '../useSession';

const PLATES = 8;

/** What is left of the boss's guard, as a row of plates that fall away. */
export function GuardMeter({ source }: { source: FieldSource }): ReactElement | null {
  const { t } = useText();
  const { isCompact } = useFrame();
  const read = useCallback(() => source.scene.guard?.() ?? null, [source]);
  const guard = useSlice(source, read);
  if (!guard) return null;
  const { left, isReeling, cardWear, glory } = guard;
  const word = t(isReeling ? 'showdown.guard.reeling' : 'showdown.guard.name');
  return (
    <Tooltip
      title={t('showdown.guard.name')}
      content={t('showdown.guard.help', { cardWear, glory })}
      side="bottom"
    >
      <div
        role="meter"
        data-lesson="guard"
        tabIndex={0}
        aria-label={word}
        aria-valuemin={0}
        aria-valuemax={100}
        aria-valuenow={left}
        className={clsx(
          'hud-layer ink pointer-events-auto self-center rounded-b-xl bg-[#2a1f3a] px-4 py-1 compact:px-2 compact:py-0 flex flex-none items-center gap-1.5 text-[15px] leading-none whitespace-nowrap compact:gap-1 compact:text-xs',
          isReeling && 'text-gold',
        )}
      >
        <Art drawing={left > 0 ? GUARD_EMBLEM : BROKEN_GUARD_EMBLEM} size={isCompact ? 16 : 22} />
        {word}
        <span className="ml-1 flex -skew-x-20 gap-1 compact:ml-0 compact:gap-px">
          {Array.from({ length: PLATES }, (_, plate) => (
            <span
              key={plate}
              className="h-3.5 w-7.5 overflow-hidden rounded-xs border border-ink bg-[#17101f] compact:h-2.5 compact:w-2.5"
            >
              <span
                className="glossy block h-full origin-left bg-[#9fd8ff]"
                style={{ scale: `${clamp((left * PLATES) / 100 - plate, 0, 1)} 1` }}
              />
            </span>
          ))}
        </span>
      </div>
    </Tooltip>
  );
}
