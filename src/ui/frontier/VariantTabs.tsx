import type { ReactElement } from 'react';
import type { Drawing } from '../../art/kit/drawing';
import { starArt } from '../../art/worldmap/nodeArt';
import type { Variant } from '../../rules/frontier/definitions';
import type { StageNodeView } from '../../rules/frontier/stageMap';
import { isChallenge } from '../../rules/frontier/variants';
import { Choice } from '../kit/Choice';
import { useText } from '../kit/services';

const PLAIN = 'plain';

interface VariantTabsProps {
  node: StageNodeView;
  variants: readonly Variant[];
  value: Variant | undefined;
  onChange: (variant: Variant | undefined) => void;
}

/** The ways to play a stage that has been won. A challenge's star is lit once it is earned. */
export function VariantTabs({ node, variants, value, onChange }: VariantTabsProps): ReactElement {
  const { t } = useText();

  function iconOf(variant: Variant): Drawing | undefined {
    return isChallenge(variant) ? starArt(node.challengesWon.includes(variant)) : undefined;
  }

  return (
    <Choice<Variant | typeof PLAIN>
      label={t('frontier.variant.choose')}
      size="medium"
      options={[
        { value: PLAIN, label: t('frontier.variant.plain') },
        ...variants.map((variant) => ({
          value: variant,
          label: t(`frontier.variant.${variant}.name`),
          icon: iconOf(variant),
        })),
      ]}
      value={value ?? PLAIN}
      onChange={(chosen) => onChange(chosen === PLAIN ? undefined : chosen)}
      className="px-1 pt-1"
    />
  );
}
