import type { ReactElement } from 'react';
import { potionArt } from '../../art/potions/potionArt';
import type { DuelView } from '../../play/duel/duelView';
import type { Cue } from '../../scene/duel';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Belt } from './Belt';

interface DuelBeltProps {
  view: DuelView;
  /** What is being shown. A potion is held up as it is used. */
  cue: Cue | undefined;
  onUse: (pocket: number) => void;
  className: string;
}

export function DuelBelt({ view, cue, onUse, className }: DuelBeltProps): ReactElement {
  const { name } = useText();
  const { isCompact } = useFrame();
  const hasAny = view.potions.some((id) => id !== null);
  return (
    <>
      {hasAny && !view.result && (
        <Belt potions={view.potions} effects={view.potionEffects} {...{ onUse, className }} />
      )}
      {cue?.type === 'potionUsed' && (
        <p
          key={cue.potionId}
          aria-hidden
          data-floats
          className="uncorked ink text-2xl text-gold compact:text-base"
        >
          <Art drawing={potionArt(cue.potionId)} size={isCompact ? 72 : 130} />
          {name('potion', cue.potionId)}
        </p>
      )}
    </>
  );
}
