import type { ReactElement } from 'react';
import type { DuelScene } from '../../scene/duel';
import { useText } from '../kit/services';

/** What a master or a boss says as the duel opens, turns and ends. Each line fades by itself. */
export function Speech({ view }: { view: DuelScene }): ReactElement | null {
  const text = useText();
  const speaker = view.foes.find(({ enemyId }) => text.has(`duelSpeech.${enemyId}.opening`));
  if (!speaker) return null;
  const moment = view.result ?? (speaker.isDesperate ? 'desperate' : 'opening');
  return (
    <p
      key={moment}
      role="status"
      className="paper duel-speech pointer-events-none absolute top-30 left-[27%] z-20 w-90 px-4 pt-2 pb-3 text-lg leading-6 compact:top-1 compact:left-[26%] compact:w-[27%] compact:px-2 compact:pt-0.5 compact:pb-1 compact:text-xs compact:leading-3.5"
    >
      <span className="block text-sm text-faded compact:hidden">
        {text.name('enemy', speaker.enemyId)}
      </span>
      {text.phrase({ key: `duelSpeech.${speaker.enemyId}.${moment}` })}
    </p>
  );
}
