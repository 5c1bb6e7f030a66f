import { reachOf, type Glossary } from '../effects/operationRule';
import type { Operation } from '../effects/vocabulary';
import type { CardShape } from './shape';

/** Whether a card has effects for one enemy and others for all, so that only the first gets both. */
export function singlesOut(effects: readonly Operation[], glossary: Glossary): boolean {
  const reaches = effects.map((operation) => reachOf(glossary, operation));
  return reaches.includes('target') && (reaches.includes('aoe') || reaches.includes('splash'));
}

/** A card's effects as the field words and runs them: its shape, and no range, says who "all" are. */
export function shapedEffects(
  { shape, effects }: { readonly shape?: CardShape; readonly effects: readonly Operation[] },
  glossary: Glossary,
): readonly Operation[] {
  if (!shape) return effects;
  const allFoes = singlesOut(effects, glossary) ? 'splash' : 'target';
  const spreads = shape.kind === 'ward' || shape.kind === 'rally';
  return effects.map((operation) => {
    if (!('to' in operation)) return operation;
    if (operation.to === 'aoe' || operation.to === 'splash') return { ...operation, to: allFoes };
    return spreads && operation.to === 'allies' ? { ...operation, to: undefined } : operation;
  });
}
