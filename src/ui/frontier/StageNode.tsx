import clsx from 'clsx';
import type { ReactElement } from 'react';
import { arrowArt, padlockArt, skullArt, stageMedalArt, starArt } from '../../art/worldmap/nodeArt';
import { playSound } from '../../audio/sound';
import { CHALLENGES, type Challenge } from '../../rules/frontier/definitions';
import type { Reveal, StageNodeView } from '../../rules/frontier/stageMap';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { ChallengeBadge, ChallengeList } from './ChallengeMarks';
import { Stars } from './Stars';

const CENTRED = 'absolute top-1/2 left-1/2 -translate-1/2';

/** A challenge's badge, and then its star, carries on the arch of the stage's own, to one side. */
const CHALLENGE_PLACES: Readonly<Record<Challenge, string>> = {
  siege: 'top-0.5 -left-5 compact:-left-3.5',
  puzzle: 'top-0.5 -right-5 compact:-right-3.5',
};

/** How large a node's pictures are drawn. */
function useZoom(): number {
  return useFrame().isCompact ? 0.74 : 1;
}

interface FaceProps {
  node: StageNodeView;
}

function LockedFace({ node: { boss, starsNeeded } }: FaceProps): ReactElement {
  const zoom = useZoom();
  return (
    <>
      <Art
        drawing={stageMedalArt('locked', boss)}
        scale={zoom}
        className={clsx(CENTRED, 'brightness-70 saturate-50')}
      />
      <Art drawing={padlockArt()} size={38 * zoom} className={CENTRED} />
      {starsNeeded !== null && (
        <span className="ink absolute -top-7 left-1/2 flex -translate-x-1/2 items-center text-xl text-cream compact:-top-4.5 compact:text-sm">
          <Art drawing={starArt(true)} size={26 * zoom} />
          {starsNeeded}
        </span>
      )}
    </>
  );
}

function OpenFace({ node: { boss, number, played, stars, selected } }: FaceProps): ReactElement {
  const zoom = useZoom();
  return (
    <>
      {(selected || stars === 0) && (
        <span className={clsx(CENTRED, 'stage-glow size-34 compact:size-24')} />
      )}
      {stars === 0 && (
        <span
          className={clsx(CENTRED, 'stage-pulse size-[125%] rounded-full border-4 border-white')}
        />
      )}
      {selected && (
        <span
          className={clsx(
            CENTRED,
            'size-[132%] compact:size-[122%] rounded-full border-3 border-ink bg-white',
          )}
        />
      )}
      <span className={clsx('absolute inset-0', selected && 'stage-chosen')}>
        <Art drawing={stageMedalArt('open', boss)} scale={zoom} className={CENTRED} />
        <span className={clsx(CENTRED, 'ink text-[27px] compact:text-xl text-cream')}>
          {number}
        </span>
      </span>
      {!played && (
        <span className="ink absolute -top-2 -right-3 grid size-7 animate-bob place-content-center rounded-full border-[2.5px] border-ink bg-[#e23b2e] text-xl text-white compact:-top-1 compact:-right-2 compact:size-5 compact:text-sm">
          !
        </span>
      )}
    </>
  );
}

interface StageNodeProps extends FaceProps {
  reveal: Reveal | null;
  onSelect: () => void;
}

export function StageNode({ node, reveal, onSelect }: StageNodeProps): ReactElement {
  const { t, phrase, description } = useText();
  const { id, number, boss, unlocked, obstacle, played, stars, selected } = node;
  const zoom = useZoom();
  const name = phrase(node.name);
  const isOpening = reveal?.unlocked.includes(id) ?? false;
  const openChallenges = CHALLENGES.filter(
    (each) => stars > 0 && !node.challengesWon.includes(each),
  );
  const notes = [
    t('frontier.stageTitle', { number, name }),
    boss && t('frontier.node.boss'),
    !unlocked && t('frontier.node.locked'),
    unlocked && !played && t('frontier.node.new'),
    stars > 0 && t('frontier.stars', { count: stars + node.challengesWon.length }),
  ];
  return (
    <Tooltip
      title={name}
      content={
        <>
          {obstacle ? phrase(obstacle) : description('stage', id)}
          {stars > 0 && <ChallengeList node={node} />}
        </>
      }
      offset={boss ? 42 : 34}
      side="bottom"
    >
      <Pressable
        aria-label={notes.filter(Boolean).join(', ')}
        aria-pressed={selected}
        disabled={!unlocked}
        onClick={() => onSelect()}
        className={clsx(
          'relative block rounded-full filter-none *:pointer-events-none',
          boss ? 'size-17 compact:size-12' : 'size-14 compact:size-11',
        )}
      >
        {(!unlocked || isOpening) && (
          <span
            className={clsx('absolute inset-0', isOpening && 'padlock-falls')}
            onAnimationStart={() => playSound('levelUp')}
          >
            <LockedFace node={node} />
          </span>
        )}
        {unlocked && (
          <span className={clsx('absolute inset-0', isOpening && 'stage-opens')}>
            <OpenFace node={node} />
          </span>
        )}
        {boss && (
          <Art
            drawing={skullArt()}
            size={34 * zoom}
            className="absolute -right-4 -bottom-1 compact:-right-3.5 compact:bottom-0"
          />
        )}
        {stars > 0 && (
          <Stars
            stars={stars}
            size={28 * zoom}
            isArched
            settled={reveal?.stageId === id ? reveal.starsBefore : stars}
            className="absolute -top-5.5 compact:-top-3.5 left-1/2 -translate-x-1/2"
          />
        )}
        {openChallenges.map((challenge) => (
          <ChallengeBadge
            key={challenge}
            challenge={challenge}
            className={clsx('absolute', CHALLENGE_PLACES[challenge])}
          />
        ))}
        {node.challengesWon.map((challenge) => (
          <span
            key={challenge}
            className={clsx(
              'absolute',
              CHALLENGE_PLACES[challenge],
              reveal?.stageId === id && reveal.challenge === challenge && 'star-lands [--place:0]',
            )}
            onAnimationEnd={() => playSound('star')}
          >
            <Art drawing={starArt(true)} size={24 * zoom} />
          </span>
        ))}
        {selected && (
          <Art
            drawing={arrowArt()}
            size={36 * zoom}
            className={clsx(
              'absolute left-1/2 -ml-4.5 compact:-ml-3.25 animate-bob',
              stars > 0 ? '-top-16 compact:-top-11' : '-top-12 compact:-top-8',
            )}
          />
        )}
        <span
          className={clsx(
            'ink absolute top-full left-1/2 mt-1 -translate-x-1/2 rounded-lg border-2 border-ink px-2 text-[15px] leading-6 whitespace-nowrap compact:-mt-0.5 compact:rounded-md compact:px-1 compact:text-xs/4',
            selected ? 'bg-gold' : 'bg-[#4a2f1c]',
            unlocked ? 'text-cream' : 'text-steel',
          )}
        >
          {name}
        </span>
      </Pressable>
    </Tooltip>
  );
}
