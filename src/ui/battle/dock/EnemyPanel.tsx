import type { ReactElement } from 'react';
import { enemyFigure } from '../../../art/enemies/enemyFigure';
import { STAT_ICONS } from '../../../art/icons/battleIcons';
import type { EnemyView } from '../../../play/battle/views/unitViews';
import { lookup } from '../../../rules/core/table';
import { EffectLines } from '../../cards/EffectText';
import { StatusLine } from '../../cards/StatusLine';
import { arenaPerksOf, foePerksOf } from '../../enemies/foeWording';
import { PowerList } from '../../enemies/PowerList';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { Gauge } from '../../kit/Gauge';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { MutationNote } from '../Mutations';
import { PortraitFrame, usePortraitSize } from './PortraitFrame';
import { Strip } from './Strip';

/** As shares of the portrait's height: the figure's own, and how far down its feet are. */
const FIGURE_SHARE = 0.7;
const FEET_SHARE = 0.9;

function Figures({ view }: { view: EnemyView }): ReactElement {
  const catalogue = useCatalogue();
  const { t, description } = useText();
  const { damageType } = lookup(catalogue.enemies, view.enemyId);
  const rows = [
    ['damage', `${view.damage} ${t(`sheet.damageType.${damageType}`)}`],
    ['armour', `${view.armour}%`],
    ['rate', view.attacksPerSecond.toFixed(2)],
    ['magicArmour', `${view.magicArmour}%`],
    ['range', view.range.toFixed(1)],
    ['speed', view.speed.toFixed(1)],
  ] as const;
  return (
    <Panel
      surface="paper"
      className="flex w-110 flex-none flex-col justify-between px-3.5 pt-2 pb-2.5 compact:w-auto compact:px-1.5 compact:pt-1 compact:pb-1.5"
    >
      <ul className="grid grid-cols-[auto_auto] gap-x-3 text-[17px] leading-8 whitespace-nowrap compact:gap-x-1 compact:text-xs compact:leading-4.5">
        {rows.map(([stat, figure]) => (
          <Tooltip key={stat} content={description('stat', stat)}>
            <li
              tabIndex={0}
              className="flex w-fit cursor-help items-center gap-1.5 rounded compact:gap-0.5"
            >
              <Art drawing={STAT_ICONS[stat]} size={26} className="compact:size-4!" />
              {t(`hud.foe.${stat}`)}: {figure}
            </li>
          </Tooltip>
        ))}
      </ul>
      <div className="flex h-6.5 items-center gap-2 text-loss compact:h-5 compact:text-xs">
        {view.isEnraged && <span>{t('hud.foe.enraged')}</span>}
        {view.isStunned && <span>{t('hud.foe.stunned')}</span>}
        <StatusLine statuses={view.statuses} />
      </div>
    </Panel>
  );
}

function Health({ hp, maxHp }: EnemyView): ReactElement {
  const { t } = useText();
  return (
    <Gauge
      label={t('sheet.hp')}
      tone="red"
      value={hp}
      max={maxHp}
      className="flex-none compact:*:text-xs"
    />
  );
}

export function EnemyStrip({ view }: { view: EnemyView }): ReactElement {
  const { name } = useText();
  const { id, role } = lookup(useCatalogue().enemies, view.enemyId);
  return (
    <Strip
      title={name('enemy', id)}
      subtitle={name('enemyRole', role)}
      gauge={<Health {...view} />}
    />
  );
}

export function EnemyPanel({ view }: { view: EnemyView }): ReactElement {
  const catalogue = useCatalogue();
  const { t, name, description } = useText();
  const def = lookup(catalogue.enemies, view.enemyId);
  const { frames, height } = enemyFigure(def.id, view.phase);
  const [standing] = frames.idle;
  const picture = usePortraitSize();
  const feet = { x: picture.width / 2, y: picture.height * FEET_SHARE };
  const perks = (view.isInArena ? arenaPerksOf : foePerksOf)(
    view.leavesOffspring ? def : { ...def, spawnsOnDeath: null },
    view.phase,
  );
  const title = name('enemy', def.id);
  return (
    <section aria-label={title} className="flex gap-3 compact:gap-1">
      <PortraitFrame
        hostile
        title={title}
        subtitle={name('enemyRole', def.role)}
        gauge={<Health {...view} />}
      >
        {standing && (
          <Art drawing={standing} scale={(picture.height * FIGURE_SHARE) / height} at={feet} />
        )}
      </PortraitFrame>
      <Figures view={view} />
      <Panel
        surface="paper"
        role="group"
        tabIndex={0}
        aria-label={t('hud.foe.perks')}
        className="min-w-0 flex-1 overflow-y-auto px-3.5 py-2.5 text-sm leading-4.5 compact:px-2 compact:py-1.5 compact:text-xs compact:leading-3.5"
      >
        <p className="mb-1 text-[17px] leading-5 compact:text-xs compact:leading-3.5">
          {description('enemy', def.id)}
        </p>
        {view.isInArena && <PowerList bossId={def.id} />}
        <p className="text-faded">
          {perks.length > 0 ? <EffectLines effects={perks} /> : t('hud.foe.plain')}
        </p>
      </Panel>
      {view.mutations.length > 0 && (
        <Panel
          surface="paper"
          role="group"
          tabIndex={0}
          aria-label={t('hud.mutations.title')}
          className="grid w-70 flex-none content-start gap-1.5 overflow-y-auto px-3 py-2.5 compact:w-36 compact:px-2 compact:py-1.5"
        >
          {view.mutations.map((id) => (
            <MutationNote key={id} mutationId={id} />
          ))}
        </Panel>
      )}
    </section>
  );
}
