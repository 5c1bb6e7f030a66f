import type { ReactElement } from 'react';
import { cardArt } from '../../art/cards/cardArt';
import { relicArt } from '../../art/relics/relicArt';
import { idOfPick, type Pick } from '../../rules/battle/events';
import { plainCard } from '../../rules/cards/card';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { EffectLines, ExplainedEffects, ScalingNote } from './EffectText';
import { usePrinted } from './usePrinted';

/** What a dare pays, in a line. */
export function DarePrize({ prize }: { prize: Pick }): ReactElement {
  const { t, name } = useText();
  const id = idOfPick(prize);
  return (
    <span className="inline-flex items-center gap-1">
      <span className="grid size-[1.5em] flex-none place-items-center rounded-full bg-[#4b3560]">
        <Art
          drawing={prize.kind === 'relic' ? relicArt(id) : cardArt(id).drawing}
          className="object-contain"
          style={{ width: '1.2em', height: '1.2em' }}
        />
      </span>
      {t(`dares.pays.${prize.kind}`, { name: name(prize.kind, id) })}
    </span>
  );
}

/** On a phone the notes on its keywords are left out, as several would outgrow the screen. */
export function DarePrizeEffects({ prize }: { prize: Pick }): ReactElement {
  const { isCompact } = useFrame();
  const printed = usePrinted();
  const { effects } =
    prize.kind === 'relic' ? printed.relic(prize.relic_id) : printed.card(plainCard(prize.card_id));
  return (
    <>
      {isCompact ? <EffectLines effects={effects} /> : <ExplainedEffects effects={effects} />}
      <ScalingNote effects={effects} />
    </>
  );
}
