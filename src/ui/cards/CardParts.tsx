import type { CSSProperties, ReactElement } from 'react';
import { ANVIL_ART, FRAME_ART, X_STAR } from '../../art/cards/frameArt';
import type { CardFrame, PrintedCard } from '../../scene/printed';
import { Art } from '../kit/Art';
import { useText } from '../kit/services';
import { nearestWayOf, type ShownWay } from './useForgeWays';

export const FLUID: CSSProperties = { width: undefined, height: undefined };

/** With a longer goal than this, the bar is not cut into notches. */
const MOST_NOTCHES = 12;

export function frameOf({ frame, rarity }: PrintedCard): CardFrame {
  return frame ?? rarity;
}

/** The cost as it is printed and spoken. */
export function costOf({ cost, costsX }: PrintedCard): number | string {
  return costsX ? 'X' : cost;
}

export function CostGem({
  printed,
  className,
}: {
  printed: PrintedCard;
  className: string;
}): ReactElement | null {
  if (printed.isUnplayable) return null;
  return (
    <span className={`${className} cost-gem orb ink`} data-x={printed.costsX}>
      {printed.costsX && <Art drawing={X_STAR} style={FLUID} />}
      {costOf(printed)}
    </span>
  );
}

/** The crest, fins and corners that give a rarity its outline. */
export function Ornaments({ frame }: { frame: CardFrame }): ReactElement {
  const { head, foot } = FRAME_ART[frame];
  return (
    <>
      {head && <Art drawing={head} style={FLUID} className="card-head" />}
      {foot && <Art drawing={foot} style={FLUID} className="card-foot" />}
    </>
  );
}

/** The way that is nearest to complete. */
export function ForgingBar({
  ways,
  isLabelled,
}: {
  ways: readonly ShownWay[];
  isLabelled: boolean;
}): ReactElement | null {
  const { t } = useText();
  const nearest = nearestWayOf(ways);
  if (!nearest) return null;
  const { feat, value, goal } = nearest;
  const words = t('cards.forging', { label: t(`feat.${feat}.label`), value, goal });
  const style = { '--share': value / goal, '--notches': goal > MOST_NOTCHES ? 1 : goal };
  return (
    <span className="forging" data-complete={value === goal} style={style as CSSProperties}>
      {isLabelled && <span className="forging-label">{words}</span>}
      <Art drawing={ANVIL_ART} style={FLUID} label={isLabelled ? '' : words} />
      <span className="forging-bar" />
    </span>
  );
}
