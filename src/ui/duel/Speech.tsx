import { useEffect, useState, type ReactElement } from 'react';
import type { DuelScene } from '../../scene/duel';
import { useText } from '../kit/services';
import { foeNameOf } from './foeName';

const SHOWN_MS = 9000;

/** What a master or a boss says as the duel opens, turns and ends. Each line goes by itself. */
export function Speech({ view }: { view: DuelScene }): ReactElement | null {
  const text = useText();
  const speaker = view.foes.find(({ enemyId }) => text.has(`duelSpeech.${enemyId}.opening`));
  const moment = view.result ?? (speaker?.isDesperate ? 'desperate' : 'opening');
  const [said, setSaid] = useState<string>();
  const hasSpeaker = speaker !== undefined;
  useEffect(() => {
    if (!hasSpeaker) return;
    const timer = setTimeout(() => setSaid(moment), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [hasSpeaker, moment]);
  if (!speaker || said === moment) return null;
  return (
    <p
      key={moment}
      role="status"
      className="paper animate-pop pointer-events-none absolute top-24 left-[30%] z-20 w-90 px-4 pt-2 pb-3 text-lg leading-6 compact:top-1 compact:left-[26%] compact:w-[27%] compact:px-2 compact:pt-0.5 compact:pb-1 compact:text-xs compact:leading-3.5"
    >
      <span className="block text-sm text-faded compact:hidden">{foeNameOf(text, speaker)}</span>
      {text.phrase({ key: `duelSpeech.${speaker.enemyId}.${moment}` })}
    </p>
  );
}
