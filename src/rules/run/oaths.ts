import type { BossPower } from '../battle/bosses/definitions';
import { plainCard, type DeckCard } from '../cards/card';
import { sumOf } from '../core/numbers';
import { phrase, type Phrase } from '../core/phrase';
import { find, type Table } from '../core/table';
import { describeTerms, type TermName, type Terms } from '../effects/terms';

export type SwornMode = 'expedition' | 'trials';

export interface OathDef {
  readonly id: string;
  /** What it adds to the run's rank. */
  readonly weight: number;
  /** It binds only the modes that it has terms for. */
  readonly terms: Readonly<Partial<Record<SwornMode, Terms>>>;
}

/** The favour that comes with a day's road. */
export interface BoonDef {
  readonly id: string;
  readonly terms: Terms;
}

export interface OathTuning {
  /** What each rank adds to the score, as a percentage. */
  readonly scorePerRank: number;
  /** The card of `startingCurses`. */
  readonly curseId: string;
  readonly fourthPower: BossPower;
  readonly dailyOaths: number;
}

export interface OathCatalogue {
  /** From the mildest to the harshest, which is the order in which they are suggested. */
  readonly oaths: Table<OathDef>;
  readonly boons: Table<BoonDef>;
  readonly oathTuning: OathTuning;
}

export interface Sworn {
  readonly oaths?: readonly string[];
  readonly boon?: string | null;
}

export function oathsOf(catalogue: OathCatalogue, { oaths = [] }: Sworn): OathDef[] {
  return oaths.flatMap((id) => find(catalogue.oaths, id) ?? []);
}

export function oathsFor(catalogue: OathCatalogue, mode: SwornMode): OathDef[] {
  return Object.values(catalogue.oaths).filter(({ terms }) => terms[mode]);
}

/** Those of `ids` that bind a mode, once each and in one order, so that equal sets hash alike. */
export function swearable(
  catalogue: OathCatalogue,
  mode: SwornMode,
  ids: readonly string[],
): string[] {
  return oathsFor(catalogue, mode)
    .map(({ id }) => id)
    .filter((id) => ids.includes(id));
}

export function rankOf(catalogue: OathCatalogue, ruleSet: Sworn): number {
  return sumOf(oathsOf(catalogue, ruleSet), ({ weight }) => weight);
}

export function highestRankOf(catalogue: OathCatalogue, mode: SwornMode): number {
  return sumOf(oathsFor(catalogue, mode), ({ weight }) => weight);
}

/** The percentage of its points that a run of this rank scores. */
export function scorePercentOf({ oathTuning }: OathCatalogue, rank: number): number {
  return 100 + oathTuning.scorePerRank * rank;
}

/** Oaths that weigh exactly `rank`. A harsher one is taken only when all the milder fall short. */
export function suggestedOaths(catalogue: OathCatalogue, mode: SwornMode, rank: number): string[] {
  const taken: string[] = [];
  let wanted = rank;
  let milder = highestRankOf(catalogue, mode);
  for (const { id, weight } of oathsFor(catalogue, mode).toReversed()) {
    milder -= weight;
    if (wanted <= milder) continue;
    taken.unshift(id);
    wanted -= weight;
  }
  return taken;
}

/** All that a run's oaths and boon change. The rules learn of them through this alone. */
export function termsInForce(catalogue: OathCatalogue, mode: SwornMode, run: Sworn): Terms {
  const each = oathsOf(catalogue, run).map(({ terms }) => terms[mode]);
  each.push(find(catalogue.boons, run.boon ?? '')?.terms);
  const total: Partial<Record<TermName, number>> = {};
  for (const [name, amount] of each.flatMap((terms) => Object.entries(terms ?? {}))) {
    total[name as TermName] = (total[name as TermName] ?? 0) + amount;
  }
  return total;
}

export function startingCursesOf(catalogue: OathCatalogue, terms: Terms): DeckCard[] {
  const length = terms.startingCurses ?? 0;
  return Array.from({ length }, () => plainCard(catalogue.oathTuning.curseId));
}

export function describeSworn({ oathTuning }: OathCatalogue, terms: Terms = {}): Phrase[] {
  return describeTerms(terms, {
    curse: phrase(`card.${oathTuning.curseId}.name`),
    power: phrase(`bossPower.${oathTuning.fourthPower.id}.name`),
  });
}
