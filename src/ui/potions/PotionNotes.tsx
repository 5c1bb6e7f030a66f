import { use, type ReactElement } from 'react';
import type { Phrase } from '../../rules/core/phrase';
import { lookup } from '../../rules/core/table';
import { paragraphOf } from '../../text/sentences';
import { ExplainedEffects, Note, ScalingNote } from '../cards/EffectText';
import { HostNameContext } from '../cards/hostName';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { potionTextOf } from './potionWording';

interface PotionNotesProps {
  potionId: string;
  /** Its text with the numbers that apply now. Without it, the printed numbers are shown. */
  effects?: readonly Phrase[];
}

/** What a potion does on this screen and, where the party may yet duel, what it would do there. */
export function PotionNotes({ potionId, effects }: PotionNotesProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const hostName = use(HostNameContext);
  const printed = potionTextOf(catalogue, potionId, hostName);
  const differs = hostName === 'field' && lookup(catalogue.potions, potionId).inField;
  return (
    <>
      <ExplainedEffects effects={effects ?? printed} />
      {!effects && <ScalingNote effects={printed} />}
      {differs && (
        <Note term={text.t('belt.inDuel')}>
          {paragraphOf(text, potionTextOf(catalogue, potionId, 'duel'))}
        </Note>
      )}
      <span className="mt-1 block text-sm text-faded compact:text-xs">
        {text.description('potion', potionId)}
      </span>
    </>
  );
}
