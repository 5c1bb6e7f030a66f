import clsx from 'clsx';
import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import type { Phrase } from '../../rules/core/phrase';
import type { DuelScene } from '../../scene/duel';
import { paragraphOf } from '../../text/sentences';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { blockToParry } from './staging';

/** How much block would parry the coming attack, and what a parry does. */
export function ParryNote({
  view,
  parry,
}: {
  view: DuelScene;
  parry: readonly Phrase[];
}): ReactElement | null {
  const text = useText();
  const { isCompact } = useFrame();
  const block = blockToParry(view);
  if (block === undefined) return null;
  return (
    <div
      key={block}
      data-parry
      className={clsx(
        'ink flex w-fit animate-pop items-center gap-2 rounded-xl border-2 py-1.5 pr-3 pl-2 compact:gap-1 compact:py-0.5 compact:pr-2 compact:pl-1',
        block === 0 ? 'border-magic bg-[#174a78]' : 'border-ink bg-[#2f2540]',
      )}
    >
      <Art drawing={ICONS.shield} size={isCompact ? 20 : 38} />
      <p className="text-[15px] leading-tight compact:text-xs compact:leading-3.5">
        <span className="block text-xl text-magic compact:text-xs">
          {text.t(block === 0 ? 'showdown.parryReady' : 'showdown.toParry', { block })}
        </span>
        {text.t('showdown.parryDoes', { effect: paragraphOf(text, parry) })}
      </p>
    </div>
  );
}
