import { phrase, type Phrase } from '../core/phrase';
import { describeDeferred, describeOperations } from '../effects/describe';
import type { Glossary, Reader } from '../effects/operationRule';
import type { Operation } from '../effects/vocabulary';
import type { CardFace } from './card';
import { CARD_HOOKS, type Keyword } from './keywords';
import { shapedEffects } from './shapedEffects';

const OPENING_KEYWORDS: readonly Keyword[] = ['unplayable', 'innate', 'retain'];

/** A duo in a duel leaves out whatever needs the ground. */
export function effectsIn(glossary: Glossary, face: CardFace): readonly Operation[] {
  return face.partner ? face.effects.filter(({ op }) => op in glossary) : face.effects;
}

/** A card's whole text, round the lines that say what playing it does. */
export function withKeywords(face: CardFace, played: readonly Phrase[], reader: Reader): Phrase[] {
  const among = (keywords: readonly Keyword[]): Phrase[] =>
    keywords
      .filter((keyword) => face.keywords?.includes(keyword))
      .map((keyword) => phrase(`cardWord.${keyword}`));
  const hooks = CARD_HOOKS.flatMap((hook) => {
    const effects = face[hook];
    return effects ? phrase(`cardWord.${hook}`, { effect: describeDeferred(effects, reader) }) : [];
  });
  return [...among(OPENING_KEYWORDS), ...played, ...hooks, ...among(['exhaust'])];
}

export function describeCard(face: CardFace, reader: Reader): Phrase[] {
  const { glossary } = reader;
  const effects =
    reader.hostName === 'field' ? shapedEffects(face, glossary) : effectsIn(glossary, face);
  return withKeywords(face, describeOperations(effects, reader), reader);
}
