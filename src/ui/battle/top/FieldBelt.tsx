import { useState, type ReactElement } from 'react';
import { potionArt } from '../../../art/potions/potionArt';
import { beltView } from '../../../play/battle/views/beltView';
import { Fold } from '../../kit/Fold';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { Belt } from '../../potions/Belt';
import { useControl, useView, type SessionProps } from '../useSession';

/** A potion that needs aiming is taken in hand, or put down again. Any other is used at once. */
export function FieldBelt({ session }: SessionProps): ReactElement | null {
  const pockets = useView(session, beltView);
  const aim = useControl(session, 'aim');
  const aimed = aim?.kind === 'potion' ? aim.pocket : undefined;
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  // On a phone a row of pockets reaches over the field, so it is out only while one is chosen.
  const folds = useFrame().isCompact && pockets.length > 1;
  const held = pockets.flatMap(({ potionId }) => potionId ?? []);
  const shown = pockets[aimed ?? -1]?.potionId ?? held[0];
  if (!shown) return null;

  function takeOut(pocket: number): void {
    setOpen(false);
    // Between waves it is sent unaimed, for the rules to say why it must wait.
    const isAimable =
      session.battle.state.phase === 'waveRunning' && pockets[pocket]?.aim !== 'none';
    if (aimed === pocket) session.controls.set({ aim: null });
    else if (isAimable) session.controls.set({ aim: { kind: 'potion', pocket } });
    else session.send({ type: 'usePotion', pocket });
  }

  return (
    <div className="flex">
      {folds && (
        <Fold
          label={t('belt.title')}
          icon={potionArt(shown)}
          count={held.length}
          isOpen={isOpen}
          onToggle={() => setOpen(!isOpen)}
        />
      )}
      {/* It stays in the page while folded, so that its keys work. */}
      <div hidden={folds && !isOpen}>
        <Belt
          potions={pockets.map(({ potionId }) => potionId)}
          effects={pockets.map(({ effects }) => effects)}
          aimed={aimed}
          onUse={takeOut}
        />
      </div>
    </div>
  );
}
