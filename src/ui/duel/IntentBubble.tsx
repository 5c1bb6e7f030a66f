import type { ReactElement } from 'react';
import { STATUS_EMBLEMS } from '../../art/cards/emblems';
import { TRICK_EMBLEMS } from '../../art/enemies/trickArt';
import { ICONS } from '../../art/icons/icons';
import type { Drawing } from '../../art/kit/drawing';
import type { SceneIntent, SceneIntentPart } from '../../scene/duel';
import { paragraphOf } from '../../text/sentences';
import { ExplainedEffects } from '../cards/EffectText';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';

const EMBLEMS: Readonly<Record<SceneIntentPart['kind'], Drawing>> = {
  ...STATUS_EMBLEMS,
  attack: ICONS.swords,
  block: ICONS.shield,
  heal: ICONS.heart,
  recoil: ICONS.skull,
  summon: TRICK_EMBLEMS.summoned,
  cards: TRICK_EMBLEMS.hoard,
  sleep: TRICK_EMBLEMS.sleep,
  reeling: TRICK_EMBLEMS.reeling,
  other: ICONS.star,
};

function figureOf({ kind, amount, hits }: SceneIntentPart): string {
  if (kind === 'recoil' || amount === 0) return '';
  return hits > 1 ? `${amount}x${hits}` : `${amount}`;
}

function useIconSize(): number {
  return useFrame().isCompact ? 20 : 34;
}

/** An emblem and a figure for each part of a move. */
export function IntentParts({ parts }: Pick<SceneIntent, 'parts'>): ReactElement {
  const iconSize = useIconSize();
  return (
    <>
      {parts.map((part, index) => (
        <span
          key={index}
          className="ink flex items-center gap-0.5 text-[26px] leading-none text-cream data-[kind=attack]:text-bad compact:gap-0 compact:text-base compact:leading-none"
          data-kind={part.kind}
        >
          <Art drawing={EMBLEMS[part.kind]} size={iconSize} />
          {figureOf(part)}
        </span>
      ))}
    </>
  );
}

/** What an enemy is about to do. */
export function IntentBubble({ intent: { parts } }: { intent: SceneIntent }): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const iconSize = useIconSize();
  const effects = parts.flatMap((part) => part.text);
  const isDoomed = parts.length === 0;
  const summary = isDoomed ? text.t('duel.doomed') : paragraphOf(text, effects);
  const content = isDoomed ? summary : <ExplainedEffects effects={effects} />;
  return (
    <Tooltip title={text.t('duel.intent')} content={content} side={isCompact ? 'bottom' : 'left'}>
      <span
        role="img"
        tabIndex={0}
        aria-label={text.t('duel.intends', { summary })}
        className="paper duel-bubble flex animate-bob items-center gap-1.5 px-2.5 pt-1 pb-2 compact:gap-0.5 compact:px-1.5 compact:pt-0.5 compact:pb-1"
      >
        {isDoomed && <Art drawing={ICONS.skull} size={iconSize} />}
        <IntentParts parts={parts} />
      </span>
    </Tooltip>
  );
}
