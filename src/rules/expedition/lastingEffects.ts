// The effects of events that mark a hero, a deck, the belt or the wagon.
import { TOP_MODULE_LEVEL, type FittedModule } from '../battle/modules/definitions';
import { phrase, type Phrase } from '../core/phrase';
import { pickSome } from '../core/random';
import { lookup } from '../core/table';
import { canTakeScar, canTakeTrait, giveScar, giveTrait } from '../heroes/renown';
import { findPotion } from './belt';
import type { CardPlace } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import { give, type EffectRule } from './eventEffectRule';
import { ownedCards } from './party';
import type { Expedition } from './state';
import { giveUpCard } from './visit';
import { displacedBy, fittedModule } from './wagonModules';

type LastingKind = 'scar' | 'trait' | 'curse' | 'liftCurses' | 'potion' | 'module';

function named(effect: LastingKind, kind: string, id: string): Phrase {
  return phrase(`eventEffects.${effect}`, { name: phrase(`${kind}.${id}.name`) });
}

export function cursesOf(catalogue: ExpeditionCatalogue, expedition: Expedition): CardPlace[] {
  return ownedCards(expedition)
    .filter(({ card }) => lookup(catalogue.cards, card.card_id).kind === 'curse')
    .map(({ place }) => place);
}

/** Those for an empty mount, or with none a level for a fitted one: a gift displaces nothing. */
function moduleGifts(catalogue: ExpeditionCatalogue, expedition: Expedition): FittedModule[] {
  const fresh = Object.keys(catalogue.modules).filter(
    (id) => !fittedModule(expedition, id) && !displacedBy(catalogue, expedition, id),
  );
  if (fresh.length > 0) return fresh.map((module_id) => ({ module_id, level: 1 }));
  return expedition.run_state.modules
    .filter(({ level }) => level < TOP_MODULE_LEVEL)
    .map(({ module_id, level }) => ({ module_id, level: level + 1 }));
}

export const LASTING_EFFECTS: { readonly [Each in LastingKind]: EffectRule<Each> } = {
  scar: {
    describe: ({ id }) => named('scar', 'scar', id),
    isLoss: () => true,
    fits: ({ id }, hero, catalogue) => canTakeScar(catalogue, hero, id),
    apply({ id }, { catalogue, hero, visit }) {
      if (!giveScar(catalogue, hero, id)) return;
      visit.granted_rewards.push({ kind: 'scar', hero_id: hero.hero_id, scar_id: id });
    },
  },
  trait: {
    describe: ({ id }) => named('trait', 'trait', id),
    fits: ({ id }, hero, catalogue) => canTakeTrait(catalogue, hero, id),
    apply({ id }, { catalogue, hero, visit }) {
      if (!giveTrait(catalogue, hero, id)) return;
      visit.granted_rewards.push({ kind: 'trait', hero_id: hero.hero_id, trait_id: id });
    },
  },
  curse: {
    describe: ({ id }) => named('curse', 'card', id),
    isLoss: () => true,
    fits: () => true,
    apply({ id }, happening) {
      give(happening, { kind: 'card', card_id: id, hero_id: happening.hero.hero_id });
    },
  },
  liftCurses: {
    describe: () => phrase('eventEffects.liftCurses'),
    whyUseless: (_, { catalogue, expedition }) =>
      cursesOf(catalogue, expedition).length > 0 ? null : 'noCurse',
    apply(_, { catalogue, expedition, visit }) {
      // From the back, so that taking one out does not move those still to come.
      for (const place of cursesOf(catalogue, expedition).toReversed()) {
        giveUpCard(expedition, visit, place);
      }
    },
  },
  potion: {
    describe: ({ id }) => named('potion', 'potion', id),
    apply({ id }, { catalogue, expedition, visit }) {
      findPotion(catalogue, expedition, visit, id);
    },
  },
  module: {
    describe: () => phrase('eventEffects.module'),
    apply(_, happening) {
      const [gift] = pickSome(
        happening.random,
        moduleGifts(happening.catalogue, happening.expedition),
        1,
      );
      give(happening, gift && { kind: 'module', ...gift });
    },
  },
};
