import type { ReactElement } from 'react';
import type { BattleStep, DuelStep } from '../../replay/steps';
import { useText } from '../kit/services';

function wasGivenUp(fight: BattleStep | DuelStep): boolean {
  return fight.kind === 'battle'
    ? fight.record.commands.at(-1)?.command.type === 'giveUp'
    : fight.record.at(-1)?.command.type === 'concede';
}

/** Says why the viewer opened here. It hangs at the top, since the hand is at the foot. */
export function TurningPointHint({ fight }: { fight: BattleStep | DuelStep }): ReactElement {
  const { t } = useText();
  return (
    <p
      role="status"
      data-floats
      className="paper pointer-events-none absolute inset-x-0 top-3 z-10 mx-auto w-100 animate-pop px-3.5 pt-2 pb-3 text-center text-lg leading-5.5 compact:top-1.5 compact:w-64 compact:px-2 compact:pt-1 compact:pb-2 compact:text-xs compact:leading-3.5"
    >
      {t(wasGivenUp(fight) ? 'practice.beforeGivingUp' : 'practice.turningPoint')}
    </p>
  );
}
