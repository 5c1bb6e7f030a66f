import type { ReactElement } from 'react';
import { runOf } from '../../flow/trials/trialsSetup';
import { heroOf } from '../../rules/trials/ladder';
import { wayJustWon } from '../../rules/trials/ways';
import { jobOrClassName } from '../../text/heroName';
import { DeedPanel } from '../heroes/DeedPanel';
import { BackButton } from '../kit/BackButton';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import type { TrialsProps } from './trialsProps';

export function TrialsDeed({ snapshot: { context }, send }: TrialsProps): ReactElement | null {
  const catalogue = useCatalogue();
  const text = useText();
  const run = runOf(context);
  return (
    run.deed && (
      <>
        <DeedPanel
          hero={{ ...heroOf(catalogue, run), ...run.renown }}
          name={jobOrClassName(text, run)}
          deed={run.deed}
          host="duel"
          land={wayJustWon(catalogue, run).encounter.land}
          onChoose={(traitId) => send({ type: 'choose', command: { type: 'takeTrait', traitId } })}
        />
        <BackButton onClick={() => send({ type: 'back' })} />
      </>
    )
  );
}
