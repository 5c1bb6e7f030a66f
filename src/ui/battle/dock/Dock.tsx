import clsx from 'clsx';
import type { ReactElement } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import { Button } from '../../kit/Button';
import { useFrame } from '../../kit/frame';
import { useActions } from '../../kit/input/actions';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { CardTable } from '../hand/CardTable';
import { Spells } from '../skills/Skills';
import { useKeyedLabel } from '../top/useKeyedLabel';
import { useControl, type SessionProps } from '../useSession';
import { Party } from './Party';
import { SelectedEnemy, SelectedHero } from './Selected';
import { useRememberedFold } from './useRememberedFold';
import { useUncovered } from './useUncovered';

interface FoldButtonProps {
  isFolded: boolean;
  holdsShop: boolean;
  toggle: () => void;
}

function FoldButton({ isFolded, holdsShop, toggle }: FoldButtonProps): ReactElement {
  const { t } = useText();
  const keyed = useKeyedLabel();
  useActions({ foldPanel: toggle });
  const label = t(isFolded ? 'hud.panel.unfold' : 'hud.panel.fold');
  const opens = holdsShop ? 'shop' : 'unfold';
  return (
    <Tooltip title={keyed(label, 'foldPanel')}>
      <Button
        tone="gold"
        data-lesson="unfold"
        size="small"
        icon={BATTLE_ICONS.fold}
        aria-label={label}
        aria-expanded={!isFolded}
        onClick={toggle}
        className={clsx(
          'pointer-events-auto size-11 flex-none flex-col gap-0 p-0 text-xs leading-3',
          isFolded && '*:rotate-180',
        )}
      >
        {t(`hud.panel.caption.${isFolded ? opens : 'fold'}`)}
      </Button>
    </Tooltip>
  );
}

/** The foot of the screen: the hand or the spells, over the panel of whichever unit is selected. */
export function Dock({ session }: SessionProps): ReactElement {
  const { isCompact } = useFrame();
  const selection = useControl(session, 'selection');
  const isFolded = useControl(session, 'isPanelFolded');
  const unit = selection?.kind === 'slot' ? null : selection;
  const dock = useUncovered(session, unit?.unitId, isFolded);
  const toggleFold = useRememberedFold(session);
  const holdsShop = unit?.kind === 'hero' && session.battle.state.shop !== null;
  const { cards, skills } = session.battle.setup;
  return (
    <div ref={dock} data-dock className="flex-none">
      <div className="hud-layer relative flex items-end justify-center px-2.5 pb-1 compact:justify-between compact:gap-1 compact:px-1">
        <div className="absolute bottom-1 left-2.5 flex flex-none items-end gap-0.5 compact:static">
          {isCompact && <Party session={session} />}
          {unit && <FoldButton isFolded={isFolded} holdsShop={holdsShop} toggle={toggleFold} />}
        </div>
        {cards && <CardTable session={session} />}
        {skills.length > 0 && <Spells session={session} />}
      </div>
      {unit && (
        <div data-unit-panel className="hud-layer">
          <Panel
            className={clsx(
              'pointer-events-auto rounded-none px-4.5 *:mx-auto *:h-full *:max-w-330 compact:px-1.5',
              isFolded
                ? 'h-11 py-2 compact:h-8.5 compact:py-1'
                : 'h-45 py-3.5 compact:h-26.5 compact:py-1.5',
            )}
          >
            {unit.kind === 'hero' ? (
              <SelectedHero session={session} unitId={unit.unitId} />
            ) : (
              <SelectedEnemy session={session} unitId={unit.unitId} />
            )}
          </Panel>
        </div>
      )}
    </div>
  );
}
