import clsx from 'clsx';
import { useCallback, type ReactElement } from 'react';
import { partyView } from '../../../play/battle/views/unitViews';
import { Panel } from '../../kit/Panel';
import { CardTable } from '../hand/CardTable';
import { Spells } from '../skills/Skills';
import { useControl, useView, type SessionProps } from '../useSession';
import { PartyRow } from './PartyRow';
import { SelectedEnemy, SelectedHero } from './Selected';

function Party({ session }: SessionProps): ReactElement {
  const selection = useControl(session, 'selection');
  const select = useCallback(
    (unitId: number) => session.controls.select({ kind: 'hero', unitId }),
    [session],
  );
  return (
    <PartyRow
      party={useView(session, partyView)}
      selectedId={selection?.kind === 'hero' ? selection.unitId : undefined}
      onSelect={select}
    />
  );
}

/** The bottom quarter and all that stands on it. With no unit selected, only its top edge shows. */
export function Dock({ session }: SessionProps): ReactElement {
  const selection = useControl(session, 'selection');
  const isOpen = selection !== null && selection.kind !== 'slot';
  return (
    <div
      data-dock
      className={clsx(
        'absolute inset-x-0 bottom-0 h-45 transition-[translate] duration-150',
        !isOpen && 'translate-y-40.5',
      )}
    >
      <Party session={session} />
      {session.battle.setup.cards && <CardTable session={session} />}
      {session.battle.setup.skills.length > 0 && <Spells session={session} />}
      <Panel className="pointer-events-auto h-full rounded-none px-4.5 py-3.5">
        {selection?.kind === 'hero' && <SelectedHero session={session} unitId={selection.unitId} />}
        {selection?.kind === 'enemy' && (
          <SelectedEnemy session={session} unitId={selection.unitId} />
        )}
      </Panel>
    </div>
  );
}
