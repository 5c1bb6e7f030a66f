import { use, type ReactElement, type ReactNode } from 'react';
import { printedIn } from '../../play/printed';
import { forgedCard } from '../../rules/cards/forging';
import { paragraphOf } from '../../text/sentences';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { CostGem, ForgingBar } from './CardParts';
import { CardPicture } from './CardPicture';
import './forge.css';
import { HostNameContext } from './hostName';
import { nearestWayOf, useForgeWays, type ShownCopy, type ShownWay } from './useForgeWays';
import { cardNameOf } from './wording';
import { howToDo } from './featWording';
import { useFrame } from '../kit/frame';
import { KeywordNotes, Note } from './EffectText';
import { usePrinted } from './usePrinted';

const THUMBNAIL_WIDTH = 60;
/** A phone has room for the keywords above this many ways, and never for the other notes. */
const FEW_WAYS = 2;

function Way({ card, way }: { card: ShownCopy; way: ShownWay }): ReactElement {
  const text = useText();
  const catalogue = useCatalogue();
  const forged = forgedCard(card, way.into);
  // A duel's figures are the only ones that are the same for every holder.
  const printed = printedIn(catalogue, 'duel').card(forged);
  const isInField = use(HostNameContext) === 'field';
  return (
    <span className="forge-way">
      <span className="forge-way-picture">
        <CardPicture cardId={way.into} width={THUMBNAIL_WIDTH} />
        <CostGem printed={printed} className="forge-way-cost" />
      </span>
      <span className="forge-way-name">{cardNameOf(text, forged)}</span>
      <ForgingBar ways={[way]} isLabelled />
      <span className="forge-way-how">{text.phrase(howToDo(catalogue, way.feat))}</span>
      <span className="forge-way-rules">
        {isInField && `${text.t('codex.form.duel')}: `}
        {paragraphOf(text, printed.effects)}
      </span>
    </span>
  );
}

/** All that a card in hand says of forging, since every way would cover the fight. */
export function NearestWay({ card }: { card: ShownCopy }): ReactElement | null {
  const text = useText();
  const catalogue = useCatalogue();
  const way = nearestWayOf(useForgeWays(card));
  if (!way) return null;
  const term = text.t('forge.nearest', { card: cardNameOf(text, forgedCard(card, way.into)) });
  return <Note term={term}>{text.phrase(howToDo(catalogue, way.feat))}</Note>;
}

/** A card's notes and, beside them, every way of forging it with the card that it leads to. */
export function WithForgeWays(props: { card: ShownCopy; children: ReactNode }): ReactNode {
  const { card, children } = props;
  const { t } = useText();
  const ways = useForgeWays(card);
  const { effects } = usePrinted().card(card);
  const { isCompact } = useFrame();
  if (ways.length === 0) return children;
  const keywords = ways.length <= FEW_WAYS && <KeywordNotes effects={effects} />;
  return (
    <span className="flex items-center gap-3 compact:block">
      <span className="block max-w-44 flex-none compact:max-w-50">
        {isCompact ? keywords : children}
      </span>
      <span className="forge-ways">
        <span className="text-loss">{t('forge.ways')}</span>
        {ways.map((way) => (
          <Way key={way.into} card={card} way={way} />
        ))}
      </span>
    </span>
  );
}
