import type { ReactElement } from 'react';
import { drillsOf } from '../../../rules/battle/packs/pack';
import { phrase } from '../../../rules/core/phrase';
import { lookup } from '../../../rules/core/table';
import { describeModifiers } from '../../../rules/effects/modifiers';
import { EffectLines } from '../../cards/EffectText';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';

export const PACK_NAME_HEIGHT = 18;

/** A coming pack's name. Its tooltip says what to do about it, and what its ranks are drilled in. */
export function PackName({ packId, count }: { packId: string; count: number }): ReactElement {
  const { packs, battleTuning } = useCatalogue();
  const { t, name, description } = useText();
  const seconds = battleTuning.march.drillSeconds;
  const drills = [...drillsOf(lookup(packs, packId))].map(([enemyId, drill]) => {
    const enemy = phrase(`enemy.${enemyId}.name`);
    return phrase('hud.preview.drill', { enemy, effect: describeModifiers(drill), seconds });
  });
  const title = name('pack', packId);
  const content = (
    <>
      {description('pack', packId)}
      <span className="mt-1 block text-sm text-faded">
        <EffectLines effects={drills} />
      </span>
    </>
  );
  return (
    <Tooltip title={title} content={content} side="bottom">
      <span
        tabIndex={0}
        className={`pointer-events-auto block cursor-help truncate rounded text-center text-sm ${drills.length > 0 ? 'text-loss' : ''}`}
        style={{ height: PACK_NAME_HEIGHT, lineHeight: `${PACK_NAME_HEIGHT + 2}px` }}
      >
        {count > 1 ? t('hud.preview.packs', { name: title, count }) : title}
      </span>
    </Tooltip>
  );
}
