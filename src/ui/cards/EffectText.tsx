import { use, type CSSProperties, type ReactElement } from 'react';
import type { Phrase } from '../../rules/core/phrase';
import { sentencesOf } from '../../text/sentences';
import { useText } from '../kit/services';
import { HostNameContext } from './hostName';
import { fitsOneLine } from './lettering';
import { stretchesOf } from './markedText';
import { explainKeyword, keywordsIn, scalingNoteOf } from './wording';

/** Generated rules text, one effect to a line. */
export function EffectLines({ effects }: { effects: readonly Phrase[] }): ReactElement {
  const text = useText();
  return (
    <>
      {sentencesOf(text, effects).map((sentence, index) => (
        <span key={index} className="block">
          {sentence}
        </span>
      ))}
    </>
  );
}

/** The words of some effects on a card's paper, with each keyword and its number in colour. */
export function MarkedText({
  words: paragraph,
  effects,
}: {
  words: string;
  effects: readonly Phrase[];
}): ReactElement {
  const stretches = stretchesOf(useText(), paragraph, keywordsIn(effects));
  return (
    <span>
      {stretches.map(({ words, colour }, index) =>
        colour ? (
          <span
            key={index}
            className="card-keyword"
            data-short={fitsOneLine(words)}
            style={{ '--keyword': colour } as CSSProperties}
          >
            {words}
          </span>
        ) : (
          words
        ),
      )}
    </span>
  );
}

export function Note({ term, children }: { term: string; children: string }): ReactElement {
  return (
    <span className="mt-1 block text-sm compact:text-xs">
      <span className="text-loss">{term}</span> {children}
    </span>
  );
}

/** Explains each keyword that some effects mention. */
export function KeywordNotes({ effects }: { effects: readonly Phrase[] }): ReactElement {
  const text = useText();
  return (
    <>
      {keywordsIn(effects).map((keyword) => (
        <Note key={keyword} term={text.name('keyword', keyword)}>
          {explainKeyword(text, keyword)}
        </Note>
      ))}
    </>
  );
}

/** Says that printed figures will be larger in the field, where they depend on which hero acts. */
export function ScalingNote({ effects }: { effects: readonly Phrase[] }): ReactElement | null {
  const note = scalingNoteOf(useText(), effects);
  if (note === undefined || use(HostNameContext) === 'duel') return null;
  return <span className="mt-1 block text-sm compact:text-xs">{note}</span>;
}

/** The effects, and then what their keywords mean. */
export function ExplainedEffects({ effects }: { effects: readonly Phrase[] }): ReactElement {
  return (
    <>
      <EffectLines effects={effects} />
      <KeywordNotes effects={effects} />
    </>
  );
}
