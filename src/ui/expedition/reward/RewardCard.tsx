import type { ReactElement } from 'react';
import { cardArt } from '../../../art/cards/cardArt';
import { relicArt } from '../../../art/relics/relicArt';
import { compareOnTheRoad, heroOf } from '../../../rules/expedition/party';
import type { Expedition, Reward } from '../../../rules/expedition/state';
import { sentencesOf } from '../../../text/sentences';
import { CardButton } from '../../cards/Card';
import { CardNotes } from '../../cards/CardNotes';
import { costOf } from '../../cards/CardParts';
import { CardPicture } from '../../cards/CardPicture';
import { KeywordNotes, ScalingNote } from '../../cards/EffectText';
import { PrizeCard } from '../../cards/PrizeCard';
import { relicBackdropOf, RelicFlavour, RelicOffer } from '../../cards/Relics';
import { usePrinted } from '../../cards/usePrinted';
import { cardNameOf } from '../../cards/wording';
import { ItemTooltip } from '../../heroes/ItemTooltip';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { nameOf } from '../../run/runWording';
import { useFieldText } from '../common/useFieldText';
import { faceOf, type Boon } from './boonFace';
import { FacePicture, Slip } from './Slip';

const SLIP_PICTURE_WIDTH = 190;

/** A card at full size, or a `Slip` of that shape. */
export type RewardShape = 'full' | 'row' | 'column';

interface RewardCardProps<Kind = Reward> {
  run: Expedition;
  reward: Kind;
  shape: RewardShape;
  /** Given only where it can be chosen. */
  isChosen?: boolean;
  onChoose?: () => void;
  /** An item on offer is compared with what each hero wears. One that can be chosen always is. */
  isOnOffer?: boolean;
}

type CardReward = Exclude<Reward, Boon | { kind: 'relic' }>;

function DeckReward({
  run,
  reward,
  shape,
  isChosen,
  onChoose,
}: RewardCardProps<CardReward>): ReactElement {
  const text = useText();
  const card = { card_id: reward.card_id, upgraded: reward.kind === 'card_upgrade' };
  const cost = costOf(usePrinted().card(card));
  const owner = reward.hero_id === null ? undefined : heroOf(run, reward.hero_id);
  const effects = useFieldText(run)(card, owner);
  const button = { 'aria-pressed': isChosen, onClick: onChoose };
  if (shape === 'full')
    return (
      <CardButton card={card} owner={owner} effects={effects} glowing={isChosen} {...button} />
    );

  const title = cardNameOf(text, card);
  const lines = sentencesOf(text, effects);
  return (
    <Tooltip content={<CardNotes card={card} effects={effects} />} side="right">
      <Slip
        data-card={card.card_id}
        aria-label={text.t('cards.label', { name: title, cost, text: lines.join(' ') })}
        face={{ ...cardArt(card.card_id), title, lines }}
        shape={shape}
        picture={<CardPicture cardId={card.card_id} owner={owner} width={SLIP_PICTURE_WIDTH} />}
        cost={cost}
        caption={owner ? nameOf(text, owner) : text.t('run.tactic')}
        {...button}
      />
    </Tooltip>
  );
}

function RelicReward({
  reward,
  shape,
  isChosen,
  onChoose,
}: RewardCardProps<{ relic_id: string }>): ReactElement {
  const text = useText();
  const { relic_id: id } = reward;
  const { effects, ofBoss } = usePrinted().relic(id);
  const button = { 'aria-pressed': isChosen, onClick: onChoose };
  if (shape === 'full') return <RelicOffer relicId={id} glowing={isChosen} {...button} />;

  const title = text.name('relic', id);
  const lines = sentencesOf(text, effects);
  const notes = (
    <>
      <KeywordNotes effects={effects} />
      <ScalingNote effects={effects} />
      <RelicFlavour relicId={id} />
    </>
  );
  return (
    <Tooltip title={title} content={notes} side="right">
      <Slip
        face={{ drawing: relicArt(id), backdrop: relicBackdropOf(ofBoss), title, lines }}
        shape={shape}
        {...button}
      />
    </Tooltip>
  );
}

function BoonReward({
  run,
  reward,
  shape,
  isChosen,
  onChoose,
  isOnOffer,
}: RewardCardProps<Boon>): ReactElement {
  const catalogue = useCatalogue();
  const face = faceOf(catalogue, useText(), run, reward);
  const button = { 'aria-pressed': isChosen, onClick: onChoose };
  const card =
    shape === 'full' ? (
      <PrizeCard
        heading={face.title}
        lines={face.lines}
        backdrop={face.backdrop}
        glowing={isChosen}
        {...button}
      >
        <FacePicture face={face} />
      </PrizeCard>
    ) : (
      <Slip face={face} shape={shape} {...button} />
    );
  if (!('item' in reward)) return card;
  const isCompared = reward.kind === 'item' && (isOnOffer || onChoose !== undefined);
  const comparisons = isCompared ? compareOnTheRoad(catalogue, run, reward.item) : undefined;
  return (
    <ItemTooltip item={reward.item} comparisons={comparisons} side="right">
      {card}
    </ItemTooltip>
  );
}

/** Anything that a node can give or take. */
export function RewardCard({ reward, ...props }: RewardCardProps): ReactElement {
  switch (reward.kind) {
    case 'card':
    case 'card_upgrade':
      return <DeckReward reward={reward} {...props} />;
    case 'relic':
      return <RelicReward reward={reward} {...props} />;
    default:
      return <BoonReward reward={reward} {...props} />;
  }
}
