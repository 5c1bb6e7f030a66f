import clsx from 'clsx';
import type { ReactElement } from 'react';
import { enemyFigure } from '../../../art/enemies/enemyFigure';
import { describeDare } from '../../../rules/battle/dares/dares';
import { lookup } from '../../../rules/core/table';
import { kindAt } from '../../../rules/expedition/battleKinds';
import { encounterAt } from '../../../rules/expedition/battles';
import { dareAt } from '../../../rules/expedition/dareOffers';
import type { FieldEncounter } from '../../../rules/expedition/definitions';
import { wagerAt } from '../../../rules/expedition/enemyScale';
import { dueSequel } from '../../../rules/expedition/eventSequels';
import { statusOfNode } from '../../../rules/expedition/graph';
import type { Expedition, WorldNodeData } from '../../../rules/expedition/state';
import { DarePrize } from '../../cards/DarePrize';
import { PowerList } from '../../enemies/PowerList';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';

function Foes({ encounter }: { encounter: FieldEncounter }): ReactElement {
  const { name, description } = useText();
  const { id, boss, leaders } = encounter;
  return (
    <div className="mt-1.5 border-t-2 border-[#dfbf80] pt-1.5">
      <p className="text-[17px] text-loss compact:text-sm">{name('fieldEncounter', id)}</p>
      <p>{description('fieldEncounter', id)}</p>
      <ul className={clsx('mt-1 flex justify-center gap-2', boss && 'compact:hidden')}>
        {[...new Set(boss ? [boss, ...leaders] : leaders)].map((enemyId) => {
          const [pose] = enemyFigure(enemyId).frames.idle;
          return (
            <li
              key={enemyId}
              className="flex flex-col items-center justify-end text-center text-sm leading-3.5 compact:text-xs"
            >
              {pose && <Art drawing={pose} size={60} className="compact:size-11! object-contain" />}
              {name('enemy', enemyId)}
            </li>
          );
        })}
      </ul>
      {boss && <PowerList bossId={boss} />}
    </div>
  );
}

function Dare({ run, node }: { run: Expedition; node: WorldNodeData }): ReactElement | null {
  const catalogue = useCatalogue();
  const { t, phrase } = useText();
  const dare = dareAt(catalogue, run, node);
  if (!dare) return null;
  return (
    <p className="mt-1.5 grid border-t-2 border-[#dfbf80] pt-1.5">
      <span>
        <span className="text-loss">{t('dares.status.open')}</span>{' '}
        {phrase(describeDare(lookup(catalogue.dares, dare.dareId)))}
      </span>
      <DarePrize prize={dare.prize} />
    </p>
  );
}

function Sequel({ run }: { run: Expedition }): ReactElement | null {
  const { t, name } = useText();
  const sequel = dueSequel(useCatalogue(), run, run.run_state.history.route.length + 1);
  if (!sequel) return null;
  return (
    <p className="mt-1.5 text-loss">
      {t('eventEffects.sequelDue', { name: name('event', sequel.id) })}
    </p>
  );
}

function Summary({ run, node }: { run: Expedition; node: WorldNodeData }): ReactElement {
  const catalogue = useCatalogue();
  const { t, description } = useText();
  if (wagerAt(catalogue, run, node)) return <p className="text-loss">{t('run.map.wager')}</p>;
  return (
    <p>
      {node.node_type === 'battle'
        ? description('battleKind', kindAt(catalogue, run, node))
        : description('nodeType', node.node_type)}
    </p>
  );
}

/** What a node is, who waits there, and whether it can still be reached. */
export function NodeNotes({ run, node }: { run: Expedition; node: WorldNodeData }): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  return (
    <>
      <Summary run={run} node={node} />
      {node.flags.includes('fight') && <Foes encounter={encounterAt(catalogue, run, node)} />}
      {statusOfNode(run, node) === 'open' && <Dare run={run} node={node} />}
      {statusOfNode(run, node) === 'open' && node.node_type === 'event' && <Sequel run={run} />}
      <p className="mt-1 text-sm text-faded compact:text-xs">
        {t(`run.map.status.${statusOfNode(run, node)}`)}
      </p>
    </>
  );
}
