import type { ReactElement } from 'react';
import type { Expedition } from '../../../rules/expedition/state';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { faceOf } from './boonFace';

/** What a victory has already put on the belt or in the baggage. A phone waits for the result. */
export function FoundNote({ run }: { run: Expedition }): ReactElement | null {
  const catalogue = useCatalogue();
  const text = useText();
  const { pending } = run.run_state;
  const granted = pending.kind === 'reward' ? pending.visit.granted_rewards : [];
  const found = granted.flatMap((each) =>
    each.kind === 'potion' || each.kind === 'item' ? faceOf(catalogue, text, run, each) : [],
  );
  if (found.length === 0) return null;
  return (
    <p className="paper pointer-events-none absolute bottom-19.5 left-4 flex animate-pop items-center gap-1.5 px-3 pb-1 text-base compact:hidden">
      <span className="text-loss">{text.t('run.reward.found')}</span>
      {found.map(({ drawing, title }, index) => (
        <span key={index} className="flex items-center gap-1">
          <Art drawing={drawing} size={26} />
          {title}
        </span>
      ))}
    </p>
  );
}
