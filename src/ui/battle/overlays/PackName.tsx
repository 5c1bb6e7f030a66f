import type { ReactElement } from 'react';
import type { PortalView } from '../../../play/battle/views/progressViews';
import { drillsOf, isDrilled } from '../../../rules/battle/packs/pack';
import { phrase } from '../../../rules/core/phrase';
import { lookup } from '../../../rules/core/table';
import { describeModifiers } from '../../../rules/effects/modifiers';
import type { Translator } from '../../../text/translator';
import { EffectLines } from '../../cards/EffectText';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';

export const PACK_NAME_HEIGHT = 18;

type ComingPack = PortalView['packs'][number];

function countedName({ t, name }: Translator, { packId, count }: ComingPack): string {
  const title = name('pack', packId);
  return count > 1 ? t('hud.preview.packs', { name: title, count }) : title;
}

/** What to do about a pack, and what its ranks are drilled in. */
function Advice({ packId }: { packId: string }): ReactElement {
  const { packs, battleTuning } = useCatalogue();
  const { description } = useText();
  const seconds = battleTuning.march.drillSeconds;
  const drills = [...drillsOf(lookup(packs, packId))].map(([enemyId, drill]) => {
    const enemy = phrase(`enemy.${enemyId}.name`);
    return phrase('hud.preview.drill', { enemy, effect: describeModifiers(drill), seconds });
  });
  return (
    <>
      {description('pack', packId)}
      <span className="mt-1 block text-sm text-faded compact:mt-0 compact:text-xs">
        <EffectLines effects={drills} />
      </span>
    </>
  );
}

/** A coming pack's name, with the advice in its tooltip. */
export function PackName(pack: ComingPack): ReactElement {
  const { packId } = pack;
  const text = useText();
  const def = lookup(useCatalogue().packs, packId);
  return (
    <Tooltip title={text.name('pack', packId)} content={<Advice packId={packId} />} side="bottom">
      <span
        tabIndex={0}
        className={`pointer-events-auto block cursor-help truncate rounded text-center text-sm ${isDrilled(def) ? 'text-loss' : ''}`}
        style={{ height: PACK_NAME_HEIGHT, lineHeight: `${PACK_NAME_HEIGHT + 2}px` }}
      >
        {countedName(text, pack)}
      </span>
    </Tooltip>
  );
}

/** A plaque's heading on a phone, where the packs are named in its tooltip to spare the field. */
export function FoldedPacks({ packs }: { packs: readonly ComingPack[] }): ReactElement {
  const text = useText();
  const notes = packs.map((pack, order) => (
    <span key={order} className="block">
      <span className="mr-1 text-loss">{countedName(text, pack)}</span>
      <Advice packId={pack.packId} />
    </span>
  ));
  return (
    <Tooltip content={notes} side="bottom" isWide>
      <span
        tabIndex={0}
        className="pointer-events-auto cursor-help rounded px-1 underline decoration-dotted"
      >
        {text.t('hud.preview.title')}
      </span>
    </Tooltip>
  );
}
