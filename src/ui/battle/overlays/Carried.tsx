import type { ReactElement } from 'react';
import { cardArt } from '../../../art/cards/cardArt';
import type { Drawing } from '../../../art/kit/drawing';
import { potionArt } from '../../../art/potions/potionArt';
import { skillArt } from '../../../art/skills/skillArt';
import { handView } from '../../../play/battle/views/cardViews';
import { Art } from '../../kit/Art';
import { useControl, useView, type SessionProps } from '../useSession';

/** Clear of the pointer, so that it hides nothing that is being aimed at. */
const BESIDE = 16;

function AtPointer({ session, drawing }: SessionProps & { drawing: Drawing }): ReactElement | null {
  const pointer = useControl(session, 'pointer');
  return (
    pointer && (
      <span
        className="medallion pointer-events-none absolute z-10 size-13 [--face:#5a3fa0]"
        style={{ left: pointer.x + BESIDE, top: pointer.y + BESIDE }}
      >
        <Art drawing={drawing} size={34} />
      </span>
    )
  );
}

function CarriedCard({ session, id }: SessionProps & { id: number }): ReactElement | undefined {
  const card = useView(session, handView).find((held) => held.id === id);
  return card && <AtPointer session={session} drawing={cardArt(card.card_id).drawing} />;
}

/** The picture of the card or spell being aimed, which follows the pointer. */
export function Carried({ session }: SessionProps): ReactElement | null {
  const aim = useControl(session, 'aim');
  if (aim?.kind === 'card') return <CarriedCard session={session} id={aim.pileCardId} />;
  const potionId = aim?.kind === 'potion' && session.battle.state.potions[aim.pocket];
  if (potionId) return <AtPointer session={session} drawing={potionArt(potionId)} />;
  if (aim?.kind === 'skill') return <AtPointer session={session} drawing={skillArt(aim.skillId)} />;
  return null;
}
