import { canUpgrade } from '../cards/card';
import { clamp } from '../core/geometry';
import { percentOf } from '../core/numbers';
import { phrase, type Phrase } from '../core/phrase';
import { pickSome } from '../core/random';
import { createItem } from '../heroes/equipment';
import { gainExp, maxLevel } from '../heroes/hero';
import type { ExpeditionCatalogue } from './definitions';
import { give, type EffectKind, type EffectRule, type Happening } from './eventEffectRule';
import { LASTING_EFFECTS } from './lastingEffects';
import { KEEPSAKE } from './legends/shade';
import { drawCards, drawItems, drawRelics } from './loot';
import {
  changeHealth,
  downedHeroes,
  hasRoom,
  ownedCards,
  ownedItems,
  relicModifiers,
  standingHeroes,
} from './party';
import { localGold } from './position';
import type { Expedition } from './state';
import {
  canUpgradeItem,
  giveUpItem,
  grant,
  noteLevel,
  pay,
  upgradeCard,
  upgradeItem,
} from './visit';
import { revivableHeroes, termOnRoad } from './sworn';

function gainOrLoss(name: string, amount: number): Phrase {
  return phrase(`eventEffects.${name}${amount < 0 ? 'Lost' : 'Gained'}`, {
    amount: Math.abs(amount),
  });
}

function changeGold({ catalogue, expedition, visit }: Happening, amount: number): void {
  if (amount > 0) grant(catalogue, expedition, visit, { kind: 'gold', amount });
  else pay(expedition, visit, -amount);
}

function shareOfPurse({ run_state }: Expedition, percent: number): number {
  return percentOf(run_state.gold, Math.abs(percent));
}

function isHurt(health: { current_health: number; max_health: number }): boolean {
  return health.current_health < health.max_health;
}

function upgradableItems(expedition: Expedition): ReturnType<typeof ownedItems> {
  return ownedItems(expedition).filter(
    ({ place, item }) => 'slot' in place && canUpgradeItem(item),
  );
}

function upgradableCards(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
): ReturnType<typeof ownedCards> {
  return ownedCards(expedition).filter(({ card }) => canUpgrade(catalogue.cards, card));
}

/** Each effect keeps its words beside what it does, so an event's terms cannot drift from it. */
const EFFECTS: { readonly [Each in EffectKind]: EffectRule<Each> } = {
  ...LASTING_EFFECTS,
  keepsake: KEEPSAKE,
  gold: {
    describe: ({ amount }, { catalogue, expedition }) =>
      gainOrLoss('gold', localGold(catalogue, expedition, amount)),
    isLoss: ({ amount }) => amount < 0,
    apply({ amount }, happening) {
      changeGold(happening, localGold(happening.catalogue, happening.expedition, amount));
    },
  },
  purse: {
    describe: ({ percent }, { expedition }) =>
      phrase(`eventEffects.purse${percent < 0 ? 'Lost' : 'Gained'}`, {
        percent: Math.abs(percent),
        amount: shareOfPurse(expedition, percent),
      }),
    isLoss: ({ percent }) => percent < 0,
    whyUseless: ({ percent }, { expedition }) =>
      shareOfPurse(expedition, percent) > 0 ? null : 'notEnoughGold',
    apply({ percent }, happening) {
      changeGold(happening, Math.sign(percent) * shareOfPurse(happening.expedition, percent));
    },
  },
  heroHealth: {
    describe: ({ percent }) => gainOrLoss('health', percent),
    isLoss: ({ percent }) => percent < 0,
    whyUseless: (_, { expedition }) =>
      standingHeroes(expedition).some(isHurt) ? null : 'fullHealth',
    apply({ percent }, { expedition }) {
      for (const hero of standingHeroes(expedition)) changeHealth(hero, percent);
    },
  },
  wagonHealth: {
    describe: ({ amount }) => gainOrLoss('wagon', amount),
    isLoss: ({ amount }) => amount < 0,
    whyUseless: (_, { expedition }) =>
      isHurt(expedition.run_state.core_state) ? null : 'fullHealth',
    apply({ amount }, { expedition }) {
      const wagon = expedition.run_state.core_state;
      wagon.current_health = clamp(wagon.current_health + amount, 1, wagon.max_health);
    },
  },
  plating: {
    describe: ({ amount }) => phrase('eventEffects.plating', { amount }),
    apply({ amount }, { expedition, visit }) {
      expedition.run_state.core_state.max_health += amount;
      expedition.run_state.core_state.current_health += amount;
      visit.granted_rewards.push({ kind: 'plating', amount });
    },
  },
  item: {
    describe: ({ rarity }) => phrase(`eventEffects.item.${rarity}`),
    apply({ rarity }, happening) {
      const pool = Object.values(happening.catalogue.items);
      const [found] = drawItems(happening.random, pool, 1, { [rarity]: 1 });
      give(happening, found && { kind: 'item', item: createItem(found.id) });
    },
  },
  loseItem: {
    describe: () => phrase('eventEffects.loseItem'),
    isLoss: () => true,
    refusal: (expedition) => (ownedItems(expedition).length > 0 ? null : 'noSuchItem'),
    apply(_, { expedition, visit, random }) {
      for (const { place } of pickSome(random, ownedItems(expedition), 1)) {
        giveUpItem(expedition, visit, place);
      }
    },
  },
  relic: {
    describe: () => phrase('eventEffects.relic'),
    apply(_, happening) {
      const { catalogue, expedition, random, visit } = happening;
      const traded = visit.consumed_resources.flatMap((spent) =>
        spent.kind === 'relic' ? [spent.relic_id] : [],
      );
      give(happening, drawRelics(catalogue, expedition, random, 1, traded)[0]);
    },
  },
  loseRelic: {
    describe: () => phrase('eventEffects.loseRelic'),
    isLoss: () => true,
    refusal: ({ run_state }) => (run_state.relics.length > 0 ? null : 'noRelic'),
    apply(_, { expedition: { run_state }, visit, random }) {
      for (const relic_id of pickSome(random, run_state.relics, 1)) {
        run_state.relics.splice(run_state.relics.indexOf(relic_id), 1);
        visit.consumed_resources.push({ kind: 'relic', relic_id });
      }
    },
  },
  card: {
    describe: () => phrase('eventEffects.card'),
    apply(_, happening) {
      const { catalogue, expedition, random } = happening;
      give(happening, drawCards(catalogue, expedition, random, 1)[0]);
    },
  },
  upgradeItems: {
    describe: ({ count }) => phrase('eventEffects.upgradeItems', { count }),
    refusal: (expedition) => (upgradableItems(expedition).length > 0 ? null : 'nothingToUpgrade'),
    apply({ count }, { expedition, visit, random }) {
      for (const { place } of pickSome(random, upgradableItems(expedition), count)) {
        upgradeItem(expedition, visit, place);
      }
    },
  },
  upgradeCards: {
    describe: ({ count }) => phrase('eventEffects.upgradeCards', { count }),
    refusal: (expedition, catalogue) =>
      upgradableCards(catalogue, expedition).length > 0 ? null : 'nothingToUpgrade',
    apply({ count }, { catalogue, expedition, visit, random }) {
      for (const { place } of pickSome(random, upgradableCards(catalogue, expedition), count)) {
        upgradeCard(expedition, visit, place);
      }
    },
  },
  attribute: {
    describe: ({ attribute, amount }) => phrase(`eventEffects.attribute.${attribute}`, { amount }),
    apply: ({ attribute, amount }, happening) =>
      give(happening, { kind: 'attribute', attribute, amount }),
  },
  level: {
    describe: () => phrase('eventEffects.level'),
    whyUseless(_, { catalogue, expedition }) {
      const canGrow = standingHeroes(expedition).some(({ level }) => level < maxLevel(catalogue));
      return canGrow ? null : 'highestLevel';
    },
    apply(_, { catalogue, expedition, visit }) {
      const modifiers = relicModifiers(catalogue, expedition);
      for (const hero of standingHeroes(expedition)) {
        const levelBefore = hero.level;
        if (gainExp(catalogue, hero, hero.required_exp, modifiers) === 0) continue;
        noteLevel(visit, hero, levelBefore);
      }
    },
  },
  revive: {
    describe: () => phrase('eventEffects.revive'),
    whyUseless(_, { catalogue, expedition }) {
      if (downedHeroes(expedition).length === 0) return 'nobodyDown';
      return termOnRoad(catalogue, expedition, 'fallenStayDown') ? 'forsworn' : null;
    },
    apply(_, happening) {
      for (const { hero_id } of revivableHeroes(happening.catalogue, happening.expedition)) {
        give(happening, { kind: 'revival', hero_id });
      }
    },
  },
  recruit: {
    describe: () => phrase('eventEffects.recruit'),
    refusal: (expedition) => (hasRoom(expedition) ? null : 'partyFull'),
    apply(_, { expedition, visit }) {
      expedition.run_state.pending = { kind: 'recruit', visit };
    },
  },
};

export function ruleOfEffect<Each extends EffectKind>(effect: { kind: Each }): EffectRule<Each> {
  return EFFECTS[effect.kind];
}
