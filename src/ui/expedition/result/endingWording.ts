import type { DeckCard } from '../../../rules/cards/card';
import type { Catalogue } from '../../../rules/catalogue';
import { rollBetween, streamOf } from '../../../rules/core/random';
import { find } from '../../../rules/core/table';
import { heroesOf } from '../../../rules/expedition/party';
import type { Expedition, RunHero } from '../../../rules/expedition/state';
import type { Translator } from '../../../text/translator';
import { toldWordsOf } from '../../heroes/renownWording';
import { nameOf } from '../../run/runWording';

/** How many ways there are to say each thing that several heroes of a party may need said. */
const VARIANTS = 4;

interface Signature {
  readonly card: DeckCard;
  readonly isForged: boolean;
}

export interface Epilogue {
  readonly card: DeckCard | undefined;
  /** What it did, what it played and what it bore. */
  readonly past: readonly string[];
  /** What it became. */
  readonly fate: string;
}

/** The card that a hero forged, or else the one of its deck that did the most damage. */
function signatureOf(catalogue: Catalogue, run: Expedition, hero: RunHero): Signature | undefined {
  const damageOf = ({ card_id }: DeckCard): number =>
    run.run_state.history.damage_by_source[`card:${card_id}`] ?? 0;
  const ranked = hero.deck.toSorted((a, b) => damageOf(b) - damageOf(a));
  const forged = ranked.find(({ card_id }) => find(catalogue.cards, card_id)?.forgedFrom);
  const card = forged ?? ranked.find((each) => damageOf(each) > 0);
  return card && { card, isForged: forged !== undefined };
}

/** Differs between the heroes of a party, and is the same whenever the run is shown. */
function variantOf(run: Expedition, hero: RunHero): number {
  const first = rollBetween(streamOf(run.run_state.seed, 'ending'), 0, VARIANTS - 1);
  return (first + heroesOf(run).indexOf(hero)) % VARIANTS;
}

function callingOf(hero: RunHero): string {
  return hero.job_id ?? hero.class_id;
}

function isFirstOfCalling(run: Expedition, hero: RunHero): boolean {
  return heroesOf(run).find((each) => callingOf(each) === callingOf(hero)) === hero;
}

/** Its latest scar that no hero before it bears, so that no joke is told twice. */
function ownScarOf(run: Expedition, hero: RunHero): string | undefined {
  return hero.scars.findLast(
    (id) => heroesOf(run).find(({ scars }) => scars.includes(id)) === hero,
  );
}

/** Its rarest deed, which the catalogue lists first. */
function renownLineOf(catalogue: Catalogue, text: Translator, hero: RunHero): string | undefined {
  const [deed] = Object.keys(catalogue.deeds).flatMap((id) =>
    hero.deeds.filter(({ deed_id }) => deed_id === id),
  );
  if (deed) {
    const told = text.t('renown.story.somewhere', { told: toldWordsOf(text, deed) });
    return `${told} ${text.phrase({ key: `ending.deed.${deed.deed_id}` })}`;
  }
  const [trait] = hero.traits;
  return trait && text.t('ending.given', { trait: text.name('trait', trait) });
}

export function epilogueOf(
  catalogue: Catalogue,
  text: Translator,
  run: Expedition,
  hero: RunHero,
): Epilogue {
  const variant = variantOf(run, hero);
  const signature = signatureOf(catalogue, run, hero);
  const past = [
    renownLineOf(catalogue, text, hero) ?? text.phrase({ key: `ending.unsung.${variant}` }),
  ];
  if (signature) {
    const key = `ending.${signature.isForged ? 'forged' : 'favourite'}.${variant}`;
    past.push(text.phrase({ key, values: { card: text.name('card', signature.card.card_id) } }));
  }
  const scar = ownScarOf(run, hero);
  if (scar) past.push(text.phrase({ key: `ending.scar.${scar}` }));
  const key = isFirstOfCalling(run, hero)
    ? `epilogue.${callingOf(hero)}`
    : `ending.second.${hero.race_id}`;
  const fate = text.phrase({ key, values: { name: nameOf(text, hero) } });
  return { card: signature?.card, past, fate };
}

export function epitaphOf(
  catalogue: Catalogue,
  text: Translator,
  run: Expedition,
  hero: RunHero,
): string {
  const key = isFirstOfCalling(run, hero)
    ? `epitaph.calling.${callingOf(hero)}`
    : `epitaph.second.${hero.race_id}`;
  const signature = signatureOf(catalogue, run, hero);
  if (!signature) return text.phrase({ key });
  const values = { card: text.name('card', signature.card.card_id) };
  const parting = text.phrase({ key: `epitaph.card.${variantOf(run, hero)}`, values });
  return `${text.phrase({ key })} ${parting}`;
}
