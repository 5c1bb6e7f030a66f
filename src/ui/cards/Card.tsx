import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { KIND_EMBLEMS } from '../../art/cards/emblems';
import { stockHero } from '../../art/cards/picture/cast';
import { shapeBadge } from '../../art/cards/shapeBadges';
import { heroPortrait, type HeroLook } from '../../art/heroes/heroFigure';
import type { Phrase } from '../../rules/core/phrase';
import type { CardFrame } from '../../scene/printed';
import { paragraphOf, sentenceOf, sentencesOf } from '../../text/sentences';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { CardNotes } from './CardNotes';
import { costOf, CostGem, FLUID, ForgingBar, frameOf, Ornaments } from './CardParts';
import { CardPicture } from './CardPicture';
import { useHolder } from './holders';
import './cards.css';
import './frames.css';
import { MarkedText } from './EffectText';
import { isAiry, isLongName, lengthOf, rulesThatFit } from './lettering';
import { usePrinted } from './usePrinted';
import { cardNameOf } from './wording';
import { NearestWay, WithForgeWays } from './ForgeWays';
import { useForgeWays, type ShownCopy } from './useForgeWays';

/** A lifted card grows when it is pointed at, so it shares a full one's picture. */
const PICTURE_WIDTHS = { token: 98, hand: 98, lifted: 190, full: 190 };
const SPILLING_FRAMES: readonly CardFrame[] = ['epic', 'forged', 'duo'];

export interface CardProps {
  card: ShownCopy;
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
export function Card(props: CardProps): ReactElement {
  const { card, size = 'full', glowing, unaffordable } = props;
  const printed = usePrinted().card(card);
  const ways = useForgeWays(card);
  const text = useText();
  const { kind, rarity, shape, shapeText, classIds = [] } = printed;
  const holder = useHolder(classIds[0]);
  const owner = props.owner ?? holder;
  const partner = useHolder(classIds[1]);
  const frame = frameOf(printed);
  const isFull = size === 'full';
  const name = cardNameOf(text, card);
  const effects = props.effects ?? printed.effects;
  const rules = isFull ? sentencesOf(text, effects) : rulesThatFit(text, effects);
  const reach = isFull && shapeText ? [sentenceOf(text, shapeText)] : [];
  const allWords = [...reach, ...rules];
  const standIns = classIds.map((id, index) => [owner, partner][index] ?? stockHero(id));
  // A small card shows only a hero that it was given, so as to tell a party's cards apart.
  const given = props.owner ? [props.owner] : [];
  const faces = isFull && standIns.length > 0 ? standIns : given;
  return (
    <span
      className="card"
      data-size={size}
      data-kind={kind}
      data-rarity={rarity}
      data-finish={frame}
      data-upgraded={card.upgraded}
      data-glowing={glowing}
      data-unaffordable={unaffordable}
    >
      <span className="card-picture">
        <CardPicture
          cardId={card.card_id}
          owner={owner}
          partner={partner}
          width={PICTURE_WIDTHS[size]}
          spills={showsRules(size) && SPILLING_FRAMES.includes(frame)}
        />
        {!isFull && <Art drawing={KIND_EMBLEMS[kind]} style={FLUID} className="card-emblem" />}
      </span>
      <span
        className={clsx('card-name ink', card.upgraded ? 'text-good' : 'text-cream')}
        data-long={isLongName(name)}
      >
        {name}
      </span>
      {showsRules(size) && (
        <span
          className="card-text"
          data-length={lengthOf(allWords.join(' '))}
          data-airy={isFull && isAiry(allWords)}
        >
          {reach.map((words) => (
            <span key={words} className="card-reach">
              {words}{' '}
            </span>
          ))}
          <MarkedText sentences={rules} effects={effects} />
          <ForgingBar ways={ways} isLabelled={isFull} />
        </span>
      )}
      <Ornaments frame={frame} />
      <span className="card-holders">
        {faces.map((look, index) => (
          <Art key={index} drawing={heroPortrait(look, 'face')} style={FLUID} />
        ))}
        {isFull && <span className="card-kind">{text.name('cardKind', kind)}</span>}
      </span>
      <CostGem printed={printed} className="card-cost" />
      {shape && (
        <Art
          drawing={shapeBadge(shape)}
          style={FLUID}
          className="card-shape"
          label={text.t(`shape.name.${shape}`)}
        />
      )}
    </span>
  );
}

type CardButtonProps = CardProps &
  Omit<ComponentProps<'button'>, 'children'> & {
    tooltipSide?: 'top' | 'right' | 'bottom' | 'left';
    /** Its notes then tell only of the nearest way to forge it. */
    isInHand?: boolean;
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
  isInHand = false,
  className,
  ...button
}: CardButtonProps): ReactElement {
  const printed = usePrinted().card(card);
  const effects = givenEffects ?? printed.effects;
  const text = useText();
  const label = text.t('cards.label', {
    name: cardNameOf(text, card),
    cost: costOf(printed),
    text: paragraphOf(text, effects),
  });
  const notes = <CardNotes card={card} effects={givenEffects} />;
  const hasWays = useForgeWays(card).length > 0 && !isInHand;
  const withWays = (words: ReactElement): ReactElement =>
    isInHand ? (
      <span className="block">
        {words}
        <NearestWay card={card} />
      </span>
    ) : (
      <WithForgeWays card={card}>{words}</WithForgeWays>
    );
  const isSmall = !showsRules(size);
  const enlarged = (
    <span className="flex items-center gap-2.5 pt-2">
      <Card card={card} effects={effects} owner={owner} />
      {withWays(<span className="block max-w-44">{notes}</span>)}
    </span>
  );
  const content = (
    <span className="block max-w-[max(340px,var(--radix-tooltip-content-available-width)-32px)]">
      {isSmall ? enlarged : withWays(notes)}
    </span>
  );
  // A phone has no room for a large card with anything above or below it.
  const isBeside = useFrame().isCompact && size !== 'lifted';
  return (
    <Tooltip content={content} side={isBeside ? 'right' : tooltipSide} isWide={isSmall || hasWays}>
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
