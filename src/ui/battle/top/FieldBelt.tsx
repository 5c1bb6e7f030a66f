import type { ReactElement } from 'react';
import { beltView } from '../../../play/battle/views/beltView';
import { Belt } from '../../potions/Belt';
import { useControl, useView, type SessionProps } from '../useSession';

/** A potion that needs aiming is taken in hand, or put down again. Any other is used at once. */
export function FieldBelt({ session }: SessionProps): ReactElement | null {
  const pockets = useView(session, beltView);
  const aim = useControl(session, 'aim');
  const aimed = aim?.kind === 'potion' ? aim.pocket : undefined;
  if (pockets.every(({ potionId }) => potionId === null)) return null;

  function takeOut(pocket: number): void {
    // Between waves it is sent unaimed, for the rules to say why it must wait.
    const isAimable =
      session.battle.state.phase === 'waveRunning' && pockets[pocket]?.aim !== 'none';
    if (aimed === pocket) session.controls.set({ aim: null });
    else if (isAimable) session.controls.set({ aim: { kind: 'potion', pocket } });
    else session.send({ type: 'usePotion', pocket });
  }

  return (
    <Belt
      potions={pockets.map(({ potionId }) => potionId)}
      effects={pockets.map(({ effects }) => effects)}
      aimed={aimed}
      onUse={takeOut}
    />
  );
}
