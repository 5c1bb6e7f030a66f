import { Fragment, use, type CSSProperties, type ReactElement, type ReactNode } from 'react';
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

interface MarkedTextProps {
  sentences: readonly string[];
  /** What the sentences were made from. */
  effects: readonly Phrase[];
}

/** Sentences on a card's paper, with each keyword and its number in colour. */
export function MarkedText({ sentences, effects }: MarkedTextProps): ReactElement {
  const text = useText();
  const keywords = keywordsIn(effects);
  const marked = (sentence: string): ReactNode[] =>
    stretchesOf(text, sentence, keywords).map(({ words, colour }, index) =>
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
    );
  return (
    <span>
      {sentences.map((sentence, index) => (
        <Fragment key={index}>
          {index > 0 && ' '}
          <span className="card-sentence">{marked(sentence)}</span>
        </Fragment>
      ))}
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
