import type { ReactElement } from 'react';
import { fieldAt } from '../../../rules/expedition/battleKinds';
import { heroOf } from '../../../rules/expedition/party';
import { chapterOf, currentNode, pendingOf } from '../../../rules/expedition/position';
import { DeedPanel } from '../../heroes/DeedPanel';
import { BackButton } from '../../kit/BackButton';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { nameOf } from '../../run/runWording';
import { AsBorneBy } from '../common/AsBorneBy';
import type { RunScreenProps } from '../common/runProps';

export function DeedScreen({ run, send, onMainMenu }: RunScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { hero_id, deed } = pendingOf(run, 'deed');
  const hero = heroOf(run, hero_id);
  const isOwed = deed.map_id !== fieldAt(catalogue, run, currentNode(run));
  // A stored deed may name a field that the game no longer has.
  const isNamed = text.has(`battlefield.${deed.map_id}.name`);
  const earlierField =
    deed.map_id && isOwed && isNamed ? text.name('battlefield', deed.map_id) : undefined;
  return (
    <AsBorneBy run={run} hero={hero}>
      <DeedPanel
        hero={hero}
        name={nameOf(text, hero)}
        deed={deed}
        host="field"
        land={chapterOf(catalogue, run).land}
        earlierField={earlierField}
        onChoose={(traitId) => send({ type: 'chooseTrait', traitId })}
        onDecline={() => send({ type: 'chooseTrait', traitId: null })}
      />
      <BackButton onClick={() => onMainMenu()} />
    </AsBorneBy>
  );
}
