import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { relicArt } from '../../art/relics/relicArt';
import type { Phrase } from '../../rules/core/phrase';
import { paragraphOf, sentencesOf } from '../../text/sentences';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import './cards.css';
import { ExplainedEffects, KeywordNotes, ScalingNote } from './EffectText';
import { PrizeCard } from './PrizeCard';
import { usePrinted } from './usePrinted';

const GLYPH_SHARE = 0.76;

interface RelicIconProps {
  relicId: string;
  size?: number;
  /** How many times it has fired. It flashes whenever this changes. */
  fired?: number;
}

function RelicIcon({ relicId, size = 36, fired = 0 }: RelicIconProps): ReactElement {
  const { rarity } = usePrinted().relic(relicId);
  return (
    <span
      key={fired}
      className="relic"
      data-rarity={rarity}
      data-fired={fired > 0}
      style={{ width: size, height: size }}
    >
      <Art drawing={relicArt(relicId)} size={size * GLYPH_SHARE} />
    </span>
  );
}

interface RelicBarProps {
  relics: readonly string[];
  /** Their text with the numbers that apply now, by id. Without it, the printed numbers are shown. */
  effects?: Readonly<Record<string, readonly Phrase[]>>;
  /** How many times each has fired, by id. */
  fired?: Readonly<Record<string, number>>;
  size?: number;
  className?: string;
}

export function RelicBar({ relics, effects, fired, size, className }: RelicBarProps): ReactElement {
  const printed = usePrinted();
  const { t, name } = useText();
  return (
    <div
      role="group"
      aria-label={t('cards.relics')}
      className={clsx('flex flex-wrap gap-1', className)}
    >
      {relics.map((id, index) => {
        const lines = effects?.[id] ?? printed.relic(id).effects;
        const content = (
          <>
            <ExplainedEffects effects={lines} />
            <ScalingNote effects={lines} />
          </>
        );
        return (
          <Tooltip key={index} title={name('relic', id)} content={content} side="bottom">
            <span
              role="img"
              tabIndex={0}
              aria-label={name('relic', id)}
              className="pointer-events-auto rounded-full"
            >
              <RelicIcon relicId={id} size={size} fired={fired?.[id]} />
            </span>
          </Tooltip>
        );
      })}
    </div>
  );
}

interface RelicOfferProps extends ComponentProps<'button'> {
  relicId: string;
  glowing?: boolean;
}

export function RelicOffer({ relicId, ...card }: RelicOfferProps): ReactElement {
  const printed = usePrinted();
  const text = useText();
  const { isCompact } = useFrame();
  const effects = printed.relic(relicId).effects;
  const name = text.name('relic', relicId);
  const lines = sentencesOf(text, effects);
  return (
    <Tooltip
      title={name}
      content={
        <>
          <KeywordNotes effects={effects} />
          <ScalingNote effects={effects} />
        </>
      }
      side="right"
    >
      <PrizeCard
        aria-label={`${name}. ${paragraphOf(text, effects)}`}
        heading={name}
        lines={lines}
        backdrop="#4b3560"
        {...card}
      >
        <RelicIcon relicId={relicId} size={isCompact ? 64 : 76} />
      </PrizeCard>
    </Tooltip>
  );
}
