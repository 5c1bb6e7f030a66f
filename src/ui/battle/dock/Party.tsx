import { useCallback, type ReactElement } from 'react';
import { partyView } from '../../../play/battle/views/unitViews';
import { useControl, useView, type SessionProps } from '../useSession';
import { PartyRow } from './PartyRow';

export function Party({ session }: SessionProps): ReactElement {
  const selection = useControl(session, 'selection');
  const select = useCallback(
    (unitId: number | null) =>
      session.controls.select(unitId === null ? null : { kind: 'hero', unitId }),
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
