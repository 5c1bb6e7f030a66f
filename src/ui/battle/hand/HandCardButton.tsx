import clsx from 'clsx';
import type { ComponentProps, CSSProperties, ReactElement, ReactNode } from 'react';
import { KIND_EMBLEMS, STATUS_EMBLEMS } from '../../../art/cards/emblems';
import { shapeBadge } from '../../../art/cards/shapeBadges';
import { heroColour } from '../../../art/heroes/heroColours';
import { heroPortrait } from '../../../art/heroes/heroFigure';
import { BATTLE_ICONS, STAT_ICONS } from '../../../art/icons/battleIcons';
import { ICONS } from '../../../art/icons/icons';
import type { Drawing } from '../../../art/kit/drawing';
import type { GripKind } from '../../../rules/battle/bosses/definitions';
import type { SceneOwnedCard } from '../../../scene/panels';
import { paragraphOf } from '../../../text/sentences';
import { Card } from '../../cards/Card';
import { costOf, CostGem, FLUID, ForgingBar, frameOf, Ornaments } from '../../cards/CardParts';
import { CardPicture } from '../../cards/CardPicture';
import { useHolder } from '../../cards/holders';
import { KeywordNotes, Note } from '../../cards/EffectText';
import { usePrinted } from '../../cards/usePrinted';
import { cardNameOf } from '../../cards/wording';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { CardGrip } from './CardGrip';
import './hand.css';
import { HAND_CARD_WIDTH } from './handPictures';
import { mainFigureOf, shortFigureOf, type MainFigure } from './mainFigure';
import { NearestWay } from '../../cards/ForgeWays';
import { useForgeWays } from '../../cards/useForgeWays';

/** The large card covers the field, so a pointer first has time to see the card's shape there. */
const ENLARGE_AFTER_MS = 700;
/** With more letters than this, a figure is set smaller. */
const LONG_FIGURE = 3;
/** With more than this, it takes its icon's place too. */
const WIDE_FIGURE = 5;

const MEASURE_ICONS: Record<MainFigure['measure'], Drawing> = {
  ...STATUS_EMBLEMS,
  damage: ICONS.swords,
  block: ICONS.shield,
  heal: ICONS.heart,
  draw: BATTLE_ICONS.drawPile,
  energy: KIND_EMBLEMS.instant,
  gold: ICONS.coin,
  soldiers: ICONS.flag,
  time: STAT_ICONS.rate,
};

export interface ShownCard extends SceneOwnedCard {
  readonly affordable: boolean;
  readonly isPrimed?: boolean;
  readonly grip?: GripKind;
  /** Its owner's place in the party, or -1 for a tactic. */
  readonly ownerPlace: number;
}

/** The foot of a card: its main number beside its shape, and what that measures, or its kind if it has no number. */
function Headline({ card }: { card: ShownCard }): ReactElement {
  const { t, name, phrase, language } = useText();
  const { kind, shape } = usePrinted().card(card);
  // One target or oneself goes without saying, and leaves the place to an emblem.
  const badge = shape && shape !== 'target' && shape !== 'self' ? shapeBadge(shape) : undefined;
  const figure = mainFigureOf(card.effects);
  if (!figure) {
    return (
      <span className="hand-card-foot" data-plain>
        <Art drawing={badge ?? KIND_EMBLEMS[kind]} style={FLUID} />
        <span className="hand-card-caption">{name('cardKind', kind)}</span>
      </span>
    );
  }
  const { measure, value, hits } = figure;
  const form = hits === undefined ? 'once' : 'repeated';
  const number = phrase({
    key: measure === 'time' ? 'hud.seconds' : `hud.figure.${form}`,
    values: { value: shortFigureOf(language, value), seconds: value, hits: hits ?? 1 },
  });
  return (
    <span className="hand-card-foot" data-measure={measure}>
      {number.length <= WIDE_FIGURE && (
        <Art drawing={badge ?? MEASURE_ICONS[measure]} style={FLUID} />
      )}
      <span
        className="hand-card-figure"
        data-letters={number.length}
        data-long={number.length > LONG_FIGURE}
      >
        {number}
      </span>{' '}
      <span className="hand-card-caption">
        {isStatus(measure) ? name('keyword', measure) : t(`hud.figure.${measure}`)}
      </span>
    </span>
  );
}

function isStatus(measure: MainFigure['measure']): measure is keyof typeof STATUS_EMBLEMS {
  return measure in STATUS_EMBLEMS;
}

function Enlarged({ card, help }: { card: ShownCard; help?: string }): ReactElement {
  const { name, description } = useText();
  const { kind } = usePrinted().card(card);
  return (
    <span className="flex max-w-[max(340px,var(--radix-tooltip-content-available-width)-32px)] items-center gap-2.5 pt-2">
      <Card card={card} effects={card.effects} owner={card.owner} />
      <span className="block max-w-44">
        <Note term={name('cardKind', kind)}>{description('cardKind', kind)}</Note>
        <KeywordNotes effects={card.effects} />
        <NearestWay card={card} />
        {help && <span className="mt-1.5 block text-sm text-faded compact:text-xs">{help}</span>}
      </span>
    </span>
  );
}

interface HandCardButtonProps extends ComponentProps<'button'> {
  card: ShownCard;
  /** It is lifted, and is not shown large, which would hide what it is aimed at. */
  isAimed?: boolean;
  /** Added to the notes beside the large card. */
  help?: string;
  /** Lies over its picture. */
  children?: ReactNode;
}

/** A card in a battle's hand, in its owner's colour. Pointed at, focused or held, it shows large. */
export function HandCardButton(props: HandCardButtonProps): ReactElement {
  const { card, isAimed = false, help, className, children, ...button } = props;
  const text = useText();
  const { isCompact } = useFrame();
  const printed = usePrinted().card(card);
  const partner = useHolder(printed.classIds?.[1]);
  const ways = useForgeWays(card);
  const cost = costOf(printed);
  const frame = frameOf(printed);
  const name = cardNameOf(text, card);
  return (
    <Tooltip
      content={!isAimed && <Enlarged card={card} help={help} />}
      side={isCompact ? 'left' : 'top'}
      offset={14}
      delayMs={ENLARGE_AFTER_MS}
      isWide
    >
      <Pressable
        aria-label={text.t('cards.label', { name, cost, text: paragraphOf(text, card.effects) })}
        data-card={card.card_id}
        data-primed={card.affordable && card.isPrimed}
        data-kind={printed.kind}
        data-finish={frame}
        data-aimed={isAimed}
        data-affordable={card.affordable || card.grip !== undefined}
        className={clsx('hand-card', className)}
        style={{ '--owner': heroColour(card.ownerPlace) } as CSSProperties}
        {...button}
      >
        <span className="hand-card-picture">
          <CardPicture
            cardId={card.card_id}
            owner={card.owner}
            partner={partner}
            width={HAND_CARD_WIDTH}
          />
          <ForgingBar ways={ways} isLabelled={false} />
          {children}
        </span>
        <span className={clsx('hand-card-name ink', card.upgraded ? 'text-good' : 'text-cream')}>
          {name}
        </span>
        <Headline card={card} />
        <Ornaments frame={frame} />
        <CostGem printed={printed} className="hand-card-cost" />
        {card.owner && (
          <Art
            drawing={heroPortrait(card.owner, 'face')}
            style={FLUID}
            className="hand-card-owner"
          />
        )}
        {card.grip && <CardGrip kind={card.grip} />}
      </Pressable>
    </Tooltip>
  );
}
