import { useCallback, type ReactElement } from 'react';
import { powerArt } from '../../../art/enemies/powerArt';
import { ICONS } from '../../../art/icons/icons';
import type { FieldSource } from '../../../play/battle/fieldSource';
import { lookup } from '../../../rules/core/table';
import type { ScenePower } from '../../../scene/bossFight';
import { EffectLines } from '../../cards/EffectText';
import { powerTextOf } from '../../cards/wording';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { useSlice } from '../useSession';
import './boss.css';

function usePowers(source: FieldSource): readonly ScenePower[] | undefined {
  return useSlice(
    source,
    useCallback(() => source.scene.bossFight?.()?.powers, [source]),
  );
}

function PowerBadge({ enemyId, id, state, every }: ScenePower & { enemyId: string }): ReactElement {
  const { t, name, description } = useText();
  const size = useFrame().isCompact ? 26 : 40;
  const { enemies, oathTuning } = useCatalogue();
  const defs = [...lookup(enemies, enemyId).powers, oathTuning.fourthPower].filter(
    (power) => power.id === id,
  );
  const isBroken = state === 'broken';
  const own = name('bossPower', id);
  const title = isBroken ? t('bossScene.broken', { name: own }) : own;
  const content = (
    <>
      <EffectLines effects={defs.flatMap((def) => powerTextOf(def, every))} />
      {!isBroken && (
        <span className="mt-1 block text-sm text-gain">{description('bossPower', id)}</span>
      )}
    </>
  );
  return (
    <Tooltip title={title} content={content} side="bottom">
      <span role="img" tabIndex={0} aria-label={title} data-power={state} className="boss-power">
        <Art drawing={powerArt(id)} size={size} />
        {isBroken && (
          <Art
            drawing={ICONS.cross}
            size={size}
            className="absolute inset-0 scale-75 animate-pop"
          />
        )}
      </span>
    </Tooltip>
  );
}

/** A boss's powers: lit while in use, and struck out once broken. */
export function PowerBadges({
  source,
  enemyId,
}: {
  source: FieldSource;
  enemyId: string;
}): ReactElement | null {
  const { t } = useText();
  const powers = usePowers(source);
  if (!powers) return null;
  return (
    <div
      role="group"
      aria-label={t('bossScene.powers')}
      className="flex flex-none gap-1.5 pr-1 compact:gap-1 compact:pr-0"
    >
      {powers.map((power) => (
        <PowerBadge key={power.id} enemyId={enemyId} {...power} />
      ))}
    </div>
  );
}

/** Names the power in use and its answer. A grip comes last, since it has a sign on the field too. */
export function PowerCall({ source }: { source: FieldSource }): ReactElement | null {
  const { name, description } = useText();
  const { isCompact } = useFrame();
  const read = useCallback(() => {
    const { powers = [], grip } = source.scene.bossFight?.() ?? {};
    // A phone has room for only one of the two.
    const signed = isCompact && grip?.kind !== 'thorns' ? grip?.powerId : undefined;
    return powers.findLast((power) => power.state === 'active' && power.id !== signed)?.id;
  }, [source, isCompact]);
  const id = useSlice(source, read);
  if (!id) return null;
  return (
    <p
      key={id}
      role="status"
      className="ink flex animate-pop items-center gap-2 rounded-lg bg-ink/75 py-0.5 pr-3 pl-1 text-[17px] leading-5 compact:gap-1 compact:pr-2 compact:text-xs compact:leading-3.5"
    >
      <Art drawing={powerArt(id)} size={isCompact ? 18 : 26} />
      <span>
        <span className="mr-2 text-gold">{name('bossPower', id)}</span>
        {description('bossPower', id)}
      </span>
    </p>
  );
}
