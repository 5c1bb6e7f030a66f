import clsx from 'clsx';
import type { ReactElement } from 'react';
import { heroPortrait } from '../../../art/heroes/heroFigure';
import { ICONS } from '../../../art/icons/icons';
import { itemArt } from '../../../art/items/itemArt';
import type { Drawing } from '../../../art/kit/drawing';
import { wagonArt } from '../../../art/props/structures';
import type { Catalogue } from '../../../rules/catalogue';
import { lookup } from '../../../rules/core/table';
import { compareOnTheRoad, heroOf } from '../../../rules/expedition/party';
import type { Expedition, Reward } from '../../../rules/expedition/state';
import { healthOnRevival } from '../../../rules/expedition/visit';
import { raceAndClassName } from '../../../text/heroName';
import { sentenceOf } from '../../../text/sentences';
import type { Translator } from '../../../text/translator';
import { CardButton } from '../../cards/Card';
import { PrizeCard } from '../../cards/PrizeCard';
import { RelicOffer } from '../../cards/Relics';
import { ItemTooltip } from '../../heroes/ItemTooltip';
import { itemBonusesOf, itemNameOf, itemSpecialsOf } from '../../heroes/itemWording';
import { RARITY_BACKDROPS } from '../../heroes/rarity';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { nameOf } from '../../run/runWording';

const CARD = { width: 184, height: 250 };

/** A reward that has no card of its own. */
type Boon = Exclude<Reward, { kind: 'card' | 'card_upgrade' | 'relic' }>;

interface Face {
  drawing: Drawing;
  backdrop: string;
  title: string;
  lines: string[];
  /** A portrait brings its own backdrop, and fills the frame. */
  isPortrait?: boolean;
}

function faceOf(catalogue: Catalogue, text: Translator, run: Expedition, boon: Boon): Face {
  const { t } = text;
  const plain = (drawing: Drawing, backdrop: string, title: string, line: string): Face => ({
    drawing,
    backdrop,
    title,
    lines: [line],
  });
  switch (boon.kind) {
    case 'item':
    case 'item_upgrade':
      return {
        drawing: itemArt(boon.item.item_id),
        backdrop: RARITY_BACKDROPS[lookup(catalogue.items, boon.item.item_id).rarity],
        title: itemNameOf(text, boon.item),
        lines: [
          ...itemBonusesOf(catalogue, boon.item),
          ...itemSpecialsOf(catalogue, boon.item),
        ].map((each) => sentenceOf(text, each)),
      };
    case 'gold':
      return plain(
        ICONS.coin,
        '#c9741a',
        t('run.boon.gold', { amount: boon.amount }),
        t('run.boon.goldUse'),
      );
    case 'plating':
      return plain(
        wagonArt(),
        '#3fae5a',
        t('run.boon.plating'),
        t('run.boon.platingBy', { amount: boon.amount }),
      );
    case 'attribute': {
      const title = `${t(`sheet.stat.${boon.attribute}`)} +${boon.amount}`;
      return plain(ICONS.up, '#d9482f', title, t('run.boon.forGood'));
    }
    default: {
      const hero = heroOf(run, boon.hero_id);
      const values = {
        name: nameOf(text, hero),
        kind: raceAndClassName(text, hero),
        level: boon.kind === 'level' ? boon.level : hero.level,
        // An offer says what a revival will give, and a result what the hero has by then.
        health: hero.is_dead ? healthOnRevival(catalogue, hero) : hero.current_health,
        most: hero.max_health,
      };
      const [title, line] = [
        t(`run.boon.${boon.kind}.title`, values),
        t(`run.boon.${boon.kind}.line`, values),
      ];
      return { ...plain(heroPortrait(hero, 'bust'), '#3f86c4', title, line), isPortrait: true };
    }
  }
}

interface RewardCardProps {
  run: Expedition;
  reward: Reward;
  /** Given only where it can be chosen. */
  isChosen?: boolean;
  onChoose?: () => void;
  /** An item on offer is compared with what each hero wears. One that can be chosen always is. */
  isOnOffer?: boolean;
}

function FullCard({ run, reward, isChosen, onChoose, isOnOffer }: RewardCardProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const choosing = { glowing: isChosen, 'aria-pressed': isChosen, onClick: onChoose };
  if (reward.kind === 'relic') return <RelicOffer relicId={reward.relic_id} {...choosing} />;
  if (reward.kind === 'card' || reward.kind === 'card_upgrade') {
    return (
      <CardButton
        card={{ card_id: reward.card_id, upgraded: reward.kind === 'card_upgrade' }}
        owner={reward.hero_id === null ? undefined : heroOf(run, reward.hero_id)}
        {...choosing}
      />
    );
  }
  const { drawing, backdrop, title, lines, isPortrait } = faceOf(catalogue, text, run, reward);
  const card = (
    <PrizeCard heading={title} lines={lines} backdrop={backdrop} {...choosing}>
      <Art
        drawing={drawing}
        className={clsx('absolute inset-0', isPortrait ? 'object-cover' : 'object-contain p-1.5')}
        style={{ width: '100%', height: '100%' }}
      />
    </PrizeCard>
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

/** Anything that a node can give or take, in the shape of a card. */
export function RewardCard({
  scale = 1,
  ...props
}: RewardCardProps & { scale?: number }): ReactElement {
  return (
    <div className="flex-none" style={{ width: CARD.width * scale, height: CARD.height * scale }}>
      <div className="w-fit origin-top-left" style={{ scale }}>
        <FullCard {...props} />
      </div>
    </div>
  );
}
