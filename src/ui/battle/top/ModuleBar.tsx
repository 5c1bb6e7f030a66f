import clsx from 'clsx';
import isEqual from 'fast-deep-equal';
import { memo, useCallback, type ReactElement } from 'react';
import { moduleIcon } from '../../../art/wagon/moduleArt';
import type { FieldSource } from '../../../play/battle/fieldSource';
import { FIELD_WORDING } from '../../../rules/battle/operations/fieldOperations';
import type { Scaled } from '../../../rules/effects/combatant';
import type { SceneModule } from '../../../scene/field';
import { ExplainedEffects } from '../../cards/EffectText';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { moduleNameOf, moduleTextOf, MOUNT_BACKDROPS } from '../../cards/moduleWording';
import { useSlice } from '../useSession';

/** The ring moves in steps of this many percent, so that most ticks commit nothing. */
const CHARGE_STEP = 10;

type Dial = SceneModule & { scales: Record<Scaled, number> };

function scalesOf({ scene }: FieldSource): Dial['scales'] {
  const scale = (what: Scaled): number => scene.moduleScale?.(what) ?? 100;
  return {
    damage: scale('damage'),
    block: scale('block'),
    heal: scale('heal'),
    poison: scale('poison'),
  };
}

/** A component of its own, so that the words are worked out only while they show. */
function Help({ module }: { module: Dial }): ReactElement {
  const { t } = useText();
  const effects = moduleTextOf(useCatalogue(), module, {
    ...FIELD_WORDING,
    scale: (what) => module.scales[what],
  });
  return (
    <>
      {module.isJammed && <span className="block text-loss">{t('wagon.jammed')}</span>}
      <ExplainedEffects effects={effects} />
    </>
  );
}

function ModuleDial({ module }: { module: Dial }): ReactElement {
  const { charge, isJammed, actedAt } = module;
  const name = moduleNameOf(useText(), module);
  return (
    <Tooltip title={name} content={<Help module={module} />} side="bottom">
      <span
        role="meter"
        tabIndex={0}
        aria-label={name}
        aria-valuenow={charge}
        className="pointer-events-auto grid size-11 place-items-center rounded-full border-2 border-ink compact:size-7.5"
        style={{
          background: `conic-gradient(${isJammed ? '#e8483a' : '#ffc531'} ${isJammed ? 100 : charge}%, #3a2418 0)`,
        }}
      >
        <span
          key={actedAt}
          style={{ backgroundColor: MOUNT_BACKDROPS[module.mount] }}
          className={clsx(
            'grid size-8.5 animate-pop place-items-center rounded-full compact:size-5.5',
            isJammed && 'grayscale',
          )}
        >
          <Art drawing={moduleIcon(module)} size={34} className="compact:size-5.5!" />
        </span>
      </span>
    </Tooltip>
  );
}

const SteadyDial = memo(ModuleDial, isEqual);

/** The wagon's modules, each in a ring that fills as it charges. */
export function ModuleBar({ source }: { source: FieldSource }): ReactElement | null {
  const { t } = useText();
  const read = useCallback(() => {
    const scales = scalesOf(source);
    return (source.scene.modules?.() ?? []).map((module) => ({
      ...module,
      scales,
      charge: module.charge - (module.charge % CHARGE_STEP),
    }));
  }, [source]);
  const modules = useSlice(source, read);
  if (modules.length === 0) return null;
  return (
    <div
      role="group"
      data-lesson="extras"
      aria-label={t('wagon.modules')}
      className="flex gap-1 compact:gap-0.5"
    >
      {modules.map((module) => (
        <SteadyDial key={module.module_id} module={module} />
      ))}
    </div>
  );
}
