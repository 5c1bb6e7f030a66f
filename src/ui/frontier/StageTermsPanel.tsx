import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import type { StageTerms, Variant } from '../../rules/frontier/definitions';
import type { StageNodeView } from '../../rules/frontier/stageMap';
import { isChallenge } from '../../rules/frontier/variants';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { BannedTowers } from './BannedTowers';
import { ChallengeBadge } from './ChallengeMarks';
import { challengeNameOf } from './challengeWording';
import { FieldFeature } from './FieldFeature';
import { ChallengeStar, StageStars } from './StageStars';
import { WaveMedal } from './WaveMedal';

interface StageTermsPanelProps {
  node: StageNodeView;
  variant: Variant | undefined;
  terms: StageTerms;
}

/** What one way of playing a stage gives and asks. */
export function StageTermsPanel({ node, variant, terms }: StageTermsPanelProps): ReactElement {
  const text = useText();
  const { t, description } = text;
  const { isCompact } = useFrame();
  const facts = [
    {
      icon: ICONS.flag,
      words: terms.endless
        ? t('endless.waves')
        : t('frontier.briefing.waves', { count: terms.waves.length }),
    },
    { icon: ICONS.heart, words: t('frontier.briefing.lives', { count: terms.lives }) },
    { icon: ICONS.coin, words: t('frontier.briefing.gold', { gold: terms.gold }) },
    { icon: ICONS.up, words: t('frontier.briefing.towerLevel', { level: terms.maxTowerLevel }) },
  ];
  return (
    <Panel
      surface="paper"
      className="grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-2 px-5 pt-3 pb-3 compact:gap-x-2 compact:gap-y-0.5 compact:px-3 compact:pt-1.5 compact:pb-2"
    >
      <div className="flex-1">
        {isChallenge(variant) && (
          <h2 className="flex items-center gap-2 text-2xl text-loss compact:gap-1 compact:text-base/5">
            <ChallengeBadge challenge={variant} />
            {challengeNameOf(text, node.id, variant)}
          </h2>
        )}
        <p className="text-xl text-ink compact:text-[15px]/5">
          {variant ? t(`frontier.variant.${variant}.description`) : description('stage', node.id)}
        </p>
        <ul className="flex flex-wrap gap-x-5 pt-2 text-lg compact:gap-x-3 compact:pt-0.5 compact:text-[13px]">
          {facts.map(({ icon, words }) => (
            <li key={words} className="flex items-center gap-1.5">
              <Art drawing={icon} size={isCompact ? 18 : 24} />
              {words}
            </li>
          ))}
          {terms.bannedTowers && <BannedTowers kinds={terms.bannedTowers} />}
        </ul>
      </div>
      {!variant && <StageStars node={node} />}
      {isChallenge(variant) && <ChallengeStar isWon={node.challengesWon.includes(variant)} />}
      {terms.endless && <WaveMedal wave={node.bestWave} caption={t('endless.bestWave')} />}
      <FieldFeature stageId={node.id} />
    </Panel>
  );
}
