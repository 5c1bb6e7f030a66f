import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { featShield } from '../../art/hall/keepsakes';
import type { FeatDef } from '../../rules/hall/definitions';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { featGoal, featReward } from './featWording';

interface FeatCardProps {
  feat: FeatDef;
  isEarned: boolean;
  /** A further line. */
  children?: ReactNode;
}

/** A feat's shield, name, goal and reward. It reads on paper if earned, and in a well if not. */
export function FeatCard({ feat, isEarned, children }: FeatCardProps): ReactElement {
  const text = useText();
  const reward = featReward(text, feat);
  return (
    <span className="flex items-center gap-2.5 text-left text-[15px]/4.5 compact:gap-1.5 compact:text-xs/3.5">
      <Art drawing={featShield(feat.id, isEarned)} size={useFrame().isCompact ? 44 : 68} />
      <span className="grid min-w-0 gap-0.5">
        <span className={clsx('text-xl/5.5 compact:text-[15px]/4', isEarned && 'text-ink')}>
          {text.name('hallFeat', feat.id)}
        </span>
        {featGoal(text, feat)}
        {reward && <span className={isEarned ? 'text-gain' : 'text-gold'}>{reward}</span>}
        {children}
      </span>
    </span>
  );
}
