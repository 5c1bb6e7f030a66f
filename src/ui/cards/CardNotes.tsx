import { use, type ReactElement } from 'react';
import { printedIn } from '../../play/printed';
import type { DeckCard } from '../../rules/cards/card';
import type { Phrase } from '../../rules/core/phrase';
import { paragraphOf } from '../../text/sentences';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { KeywordNotes, Note } from './EffectText';
import { HostNameContext } from './hostName';
import { PrintedContext, usePrinted } from './usePrinted';

interface CardNotesProps {
  card: DeckCard;
  /** Its text with the numbers that apply now, where those are known. */
  effects?: readonly Phrase[];
}

/** What a hero's card does in each host, labelled, where the two differ. */
function HostFigures({ card, effects }: Required<CardNotesProps>): ReactElement | null {
  const text = useText();
  const catalogue = useCatalogue();
  const isEarlierRules = use(PrintedContext) !== null;
  if (use(HostNameContext) === 'duel' || isEarlierRules) return null;
  const { classIds = [], effects: inDuel } = printedIn(catalogue, 'duel').card(card);
  const [field, duel] = [paragraphOf(text, effects), paragraphOf(text, inDuel)];
  if (classIds.length === 0 || field === duel) return null;
  return (
    <>
      <Note term={text.t('codex.form.field')}>{field}</Note>
      <Note term={text.t('codex.form.duel')}>{duel}</Note>
    </>
  );
}

/** What is said beside a card: its figures for the field and a duel, its kind and its keywords. */
export function CardNotes({ card, effects }: CardNotesProps): ReactElement {
  const text = useText();
  const { kind, effects: printed } = usePrinted().card(card);
  return (
    <>
      {effects && <HostFigures card={card} effects={effects} />}
      <Note term={text.name('cardKind', kind)}>{text.description('cardKind', kind)}</Note>
      <KeywordNotes effects={effects ?? printed} />
    </>
  );
}
