import clsx from 'clsx';
import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { CHALLENGES, type Challenge } from '../../rules/frontier/definitions';
import type { StageNodeView } from '../../rules/frontier/stageMap';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { challengeNameOf } from './challengeWording';

/** What each is short of: lives, or gold. */
const EMBLEMS = { siege: ICONS.heart, puzzle: ICONS.coin };

interface ChallengeBadgeProps {
  challenge: Challenge;
  className?: string;
}

export function ChallengeBadge({ challenge, className }: ChallengeBadgeProps): ReactElement {
  return (
    <span
      className={clsx(
        'inline-grid size-6.5 flex-none place-content-center rounded-full border-2 border-ink bg-cream compact:size-5',
        className,
      )}
    >
      <Art drawing={EMBLEMS[challenge]} size={useFrame().isCompact ? 14 : 19} />
    </span>
  );
}

/** The challenges of a stage that has been won, by name. */
export function ChallengeList({ node }: { node: StageNodeView }): ReactElement {
  const text = useText();
  return (
    <>
      {CHALLENGES.map((challenge) => (
        <span key={challenge} className="mt-1 flex items-center gap-1.5">
          <ChallengeBadge challenge={challenge} />
          {text.t(`frontier.variant.${node.challengesWon.includes(challenge) ? 'won' : 'open'}`, {
            kind: text.t(`frontier.variant.${challenge}.name`),
            name: challengeNameOf(text, node.id, challenge),
          })}
        </span>
      ))}
    </>
  );
}
