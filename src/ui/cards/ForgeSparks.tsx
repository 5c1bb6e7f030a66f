import clsx from 'clsx';
import { useEffect, type ReactElement } from 'react';
import { SPARKS } from '../../art/cards/anvilArt';
import { playSound } from '../../audio/sound';
import { lookup } from '../../rules/core/table';
import type { EffectEvent } from '../../rules/effects/host';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { ForgingBar } from './CardParts';
import './forge.css';

type TemperedEvent = Extract<EffectEvent, { type: 'cardTempered' }>;

export interface SparkItem {
  readonly key: string;
  readonly event: TemperedEvent;
}

export const MOST_SPARKS = 3;

function Spark({ intoId, value }: TemperedEvent): ReactElement | null {
  const { t, name } = useText();
  const { forgedFrom } = lookup(useCatalogue().cards, intoId);
  const isReady = value === forgedFrom?.goal;
  useEffect(() => playSound(isReady ? 'forgeReady' : 'forgeSpark'), [isReady]);
  if (!forgedFrom) return null;
  return (
    <div className="forge-spark" data-ready={isReady}>
      <Art drawing={SPARKS} size={72} className="forge-spark-burst" />
      <span className="block">{name('card', forgedFrom.cardId)}</span>
      <ForgingBar ways={[{ ...forgedFrom, into: intoId, value }]} isLabelled />
      {isReady && <span className="block text-loss">{t('forge.ready')}</span>}
    </div>
  );
}

/** Each step toward forging a card shows for a moment, and the last one for longer. */
export function ForgeSparks(props: {
  items: readonly SparkItem[];
  className: string;
}): ReactElement {
  return (
    <div aria-live="polite" data-floats className={clsx('forge-sparks', props.className)}>
      {props.items.slice(-MOST_SPARKS).map(({ key, event }) => (
        <Spark key={key} {...event} />
      ))}
    </div>
  );
}
