import clsx from 'clsx';
import type { ReactElement } from 'react';
import { relicArt } from '../../art/relics/relicArt';
import { CATALOGUE } from '../../content/catalogue';
import { lookup } from '../../rules/core/table';
import { paragraphOf } from '../../text/sentences';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import './cards.css';
import { EffectLines, KeywordNotes } from './EffectText';
import { relicTextOf } from './wording';

const GLYPH_SHARE = 0.76;

interface RelicIconProps {
  relicId: string;
  size?: number;
  /** How many times it has fired. It flashes whenever this changes. */
  fired?: number;
}

function RelicIcon({ relicId, size = 36, fired = 0 }: RelicIconProps): ReactElement {
  const { rarity } = lookup(CATALOGUE.relics, relicId);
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
  /** How many times each has fired, by id. */
  fired?: Readonly<Record<string, number>>;
  size?: number;
  className?: string;
}

export function RelicBar({ relics, fired, size, className }: RelicBarProps): ReactElement {
  const { t, name } = useText();
  return (
    <div
      role="group"
      aria-label={t('cards.relics')}
      className={clsx('flex flex-wrap gap-1', className)}
    >
      {relics.map((id, index) => {
        const effects = relicTextOf(id);
        const content = (
          <>
            <EffectLines effects={effects} />
            <KeywordNotes effects={effects} />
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

interface RelicOfferProps {
  relicId: string;
  glowing?: boolean;
  onClick: () => void;
}

/** A relic to choose, the size of a full card so that the two can be offered side by side. */
export function RelicOffer({ relicId, glowing, onClick }: RelicOfferProps): ReactElement {
  const text = useText();
  const effects = relicTextOf(relicId);
  const name = text.name('relic', relicId);
  return (
    <Tooltip title={name} content={<KeywordNotes effects={effects} />} side="right">
      <Pressable
        aria-label={`${name}. ${paragraphOf(text, effects)}`}
        aria-pressed={glowing}
        onClick={() => onClick()}
        className="block flex-none rounded-xl"
      >
        <span className="card [--frame:#8a5a30]" data-size="full" data-glowing={glowing}>
          <span className="card-picture rays grid min-h-20 place-items-center [--rays:#4b3560]">
            <RelicIcon relicId={relicId} size={76} />
          </span>
          <span className="card-name ink text-gold" data-long>
            {name}
          </span>
          <span className="card-text min-h-24" data-long>
            <EffectLines effects={effects} />
          </span>
        </span>
      </Pressable>
    </Tooltip>
  );
}
