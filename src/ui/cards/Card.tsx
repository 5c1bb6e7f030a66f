import clsx from 'clsx';
import type { ComponentProps, CSSProperties, ReactElement } from 'react';
import { cardArt } from '../../art/cards/cardArt';
import { KIND_EMBLEMS } from '../../art/cards/emblems';
import { heroPortrait, type HeroLook } from '../../art/heroes/heroFigure';
import type { DeckCard } from '../../rules/cards/card';
import type { Phrase } from '../../rules/core/phrase';
import { paragraphOf } from '../../text/sentences';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import './cards.css';
import { EffectLines, KeywordNotes, Note } from './EffectText';
import { isLongName, lengthOf } from './lettering';
import { usePrinted } from './usePrinted';
import { cardNameOf } from './wording';

const FLUID: CSSProperties = { width: undefined, height: undefined };

export interface CardProps {
  card: DeckCard;
  /**
   * Roomy, then compact: `token` is the picture alone, 52×58 or 44×48; `hand` has no rules, 86×112 or
   * 72×92; `lifted` is 128×168 or 108×144; `full` is 184×250, or 152×208 in a frame that is not tall.
   */
  size?: 'token' | 'hand' | 'lifted' | 'full';
  /** Its text with the numbers that apply now. Without it, the printed numbers are shown. */
  effects?: readonly Phrase[];
  /** The hero it acts from, shown as a badge. */
  owner?: HeroLook;
  /** Pointed at or chosen. */
  glowing?: boolean;
  unaffordable?: boolean;
}

function showsRules(size: CardProps['size']): boolean {
  return size !== 'token' && size !== 'hand';
}

/** The face of a card, which takes no input. */
export function Card({
  card,
  size = 'full',
  effects: givenEffects,
  owner,
  glowing,
  unaffordable,
}: CardProps): ReactElement {
  const printed = usePrinted().card(card);
  const effects = givenEffects ?? printed.effects;
  const text = useText();
  const { kind, cost, rarity } = printed;
  const { drawing, backdrop } = cardArt(card.card_id);
  const name = cardNameOf(text, card);
  return (
    <span
      className="card"
      data-size={size}
      data-kind={kind}
      data-rarity={rarity}
      data-upgraded={card.upgraded}
      data-glowing={glowing}
      data-unaffordable={unaffordable}
    >
      <span className="card-picture rays" style={{ '--rays': backdrop } as CSSProperties}>
        <Art drawing={drawing} style={FLUID} className="card-glyph" />
        <span className="card-kind ink">
          <Art drawing={KIND_EMBLEMS[kind]} style={FLUID} />
          {size === 'full' && text.name('cardKind', kind)}
        </span>
      </span>
      <span
        className={clsx('card-name ink', card.upgraded ? 'text-good' : 'text-cream')}
        data-long={isLongName(name)}
      >
        {name}
      </span>
      {showsRules(size) && (
        <span className="card-text" data-length={lengthOf(paragraphOf(text, effects))}>
          <EffectLines effects={effects} />
        </span>
      )}
      <span className="card-cost orb ink">{cost}</span>
      {owner && <Art drawing={heroPortrait(owner, 'face')} style={FLUID} className="card-owner" />}
    </span>
  );
}

type CardButtonProps = CardProps &
  Omit<ComponentProps<'button'>, 'children'> & {
    tooltipSide?: 'top' | 'right' | 'bottom' | 'left';
  };

/**
 * A card that can be focused and pressed. Its tooltip explains its kind and keywords, and shows it
 * large if it is too small to show its rules.
 */
export function CardButton({
  card,
  size,
  effects: givenEffects,
  owner,
  glowing,
  unaffordable,
  tooltipSide = 'right',
  className,
  ...button
}: CardButtonProps): ReactElement {
  const printed = usePrinted().card(card);
  const effects = givenEffects ?? printed.effects;
  const text = useText();
  const { kind, cost } = printed;
  const label = text.t('cards.label', {
    name: cardNameOf(text, card),
    cost,
    text: paragraphOf(text, effects),
  });
  const notes = (
    <>
      <Note term={text.name('cardKind', kind)}>{text.description('cardKind', kind)}</Note>
      <KeywordNotes effects={effects} />
    </>
  );
  const isSmall = !showsRules(size);
  const enlarged = (
    <span className="flex items-center gap-2.5 pt-2">
      <Card card={card} effects={effects} owner={owner} />
      <span className="max-w-44">{notes}</span>
    </span>
  );
  const content = (
    <span className="block max-w-[calc(var(--radix-tooltip-content-available-width)-32px)]">
      {isSmall ? enlarged : notes}
    </span>
  );
  // A phone has no room for a large card with anything above or below it.
  const isBeside = useFrame().isCompact && size !== 'lifted';
  return (
    <Tooltip content={content} side={isBeside ? 'right' : tooltipSide} isWide={isSmall}>
      <Pressable
        aria-label={label}
        data-card={card.card_id}
        className={clsx('block flex-none rounded-xl', className)}
        {...button}
      >
        <Card {...{ card, size, effects, owner, glowing, unaffordable }} />
      </Pressable>
    </Tooltip>
  );
}
