import type { ReactElement } from 'react';
import { starArt } from '../../art/worldmap/nodeArt';
import { lookup } from '../../rules/core/table';
import type { StageNodeView } from '../../rules/frontier/stageMap';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Stars } from './Stars';

const COLUMN =
  'grid w-40 justify-items-center text-center text-[15px]/4 text-faded compact:w-30 compact:text-xs/3.5';

/** The stars that a stage has given, and what it asks for them. */
export function StageStars({ node }: { node: StageNodeView }): ReactElement {
  const { t } = useText();
  const { starLives } = lookup(useCatalogue().stageBattles, node.id);
  return (
    <div className={COLUMN}>
      <Stars stars={node.stars} size={useFrame().isCompact ? 22 : 38} isArched className="pt-1.5" />
      {t('frontier.briefing.thresholds', starLives)}
    </div>
  );
}

export function ChallengeStar({ isWon }: { isWon: boolean }): ReactElement {
  const { t } = useText();
  return (
    <div className={COLUMN}>
      <Art drawing={starArt(isWon)} size={useFrame().isCompact ? 30 : 46} />
      {t(isWon ? 'frontier.briefing.earned' : 'frontier.briefing.reward')}
    </div>
  );
}
