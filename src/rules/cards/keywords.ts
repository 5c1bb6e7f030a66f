import type { CardKind, Operation } from '../effects/vocabulary';

export type Keyword = 'exhaust' | 'retain' | 'innate' | 'unplayable';

/** What a card does without being played. `whenHeld` is when a turn ends with it in the hand. */
export const CARD_HOOKS = ['whenDrawn', 'whenDiscarded', 'whenHeld'] as const;

export type CardHook = (typeof CARD_HOOKS)[number];

export type CardHooks = { readonly [Hook in CardHook]?: readonly Operation[] };

export function hasKeyword(
  { keywords }: { readonly keywords?: readonly Keyword[] },
  keyword: Keyword,
): boolean {
  return keywords?.includes(keyword) ?? false;
}

/** A wound or a curse. */
export function isBurden({ kind }: { readonly kind: CardKind }): boolean {
  return kind === 'wound' || kind === 'curse';
}
