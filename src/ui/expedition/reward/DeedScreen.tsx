import type { ReactElement } from 'react';
import { heroOf } from '../../../rules/expedition/party';
import { chapterOf, pendingOf } from '../../../rules/expedition/position';
import { DeedPanel } from '../../heroes/DeedPanel';
import { BackButton } from '../../kit/BackButton';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { nameOf } from '../../run/runWording';
import { AsBorneBy } from '../common/AsBorneBy';
import type { RunScreenProps } from '../common/runProps';

export function DeedScreen({ run, send, onMainMenu }: RunScreenProps): ReactElement {
  const { hero_id, deed } = pendingOf(run, 'deed');
  const hero = heroOf(run, hero_id);
  return (
    <AsBorneBy run={run} hero={hero}>
      <DeedPanel
        hero={hero}
        name={nameOf(useText(), hero)}
        deed={deed}
        host="field"
        land={chapterOf(useCatalogue(), run).land}
        onChoose={(traitId) => send({ type: 'chooseTrait', traitId })}
        onDecline={() => send({ type: 'chooseTrait', traitId: null })}
      />
      <BackButton onClick={() => onMainMenu()} />
    </AsBorneBy>
  );
}
