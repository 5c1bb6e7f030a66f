import { useState, type ReactElement, type ReactNode } from 'react';
import { ICONS } from '../../../art/icons/icons';
import { canRearrange } from '../../../rules/expedition/prep';
import { CodexDialog } from '../../codex/CodexDialog';
import { Banner } from '../../kit/Banner';
import { BarButton, BottomBar } from '../../kit/BottomBar';
import type { ButtonProps } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { useNotify } from '../../kit/Notices';
import { useText } from '../../kit/services';
import { SettingsDialog } from '../../settings/SettingsDialog';
import { DeckDialog } from '../party/DeckDialog';
import { EquipmentPanel } from '../party/EquipmentPanel';
import { FormationPanel } from '../party/FormationPanel';
import { RUN_ICONS } from './icons';
import type { RunScreenProps } from './runProps';
import { RunStatus } from './RunStatus';
import { SpareCount } from './SpareCount';

const OVERLAYS = ['party', 'deck', 'equipment', 'codex', 'settings'] as const;

type Overlay = (typeof OVERLAYS)[number];

/** The green button at the end of the bottom bar, which moves the run on. */
export function OnwardButton({ icon = ICONS.tick, ...button }: ButtonProps): ReactElement {
  return <BarButton tone="green" icon={icon} className="min-w-48! text-2xl!" {...button} />;
}

interface RunFrameProps extends RunScreenProps {
  title: string;
  /** A few words beside the action, on what to do next. */
  hint?: string;
  action: ReactNode;
  /** Whether the bar has room for the codex. */
  withCodex?: boolean;
  children: ReactNode;
}

/** What every stop on the road shares: a heading, the party's state and the bottom bar. */
export function RunFrame(props: RunFrameProps): ReactElement {
  const { run, send, onMainMenu, title, hint, action, withCodex, children } = props;
  const { t } = useText();
  const notify = useNotify();
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const [heroId, setHeroId] = useState<string | null>(null);
  const party = { run, send, heroId, onHero: setHeroId };
  const close = (): void => setOverlay(null);
  const isShut = (each: Overlay): boolean => each === 'equipment' && !canRearrange(run);

  function showHero(id: string): void {
    setHeroId(id);
    setOverlay('party');
  }

  return (
    <>
      {children}
      <Banner width={440}>{title}</Banner>
      <RunStatus run={run} onHero={showHero} />
      <BottomBar>
        {OVERLAYS.filter((each) => withCodex || each !== 'codex').map((each) => (
          <BarButton
            key={each}
            icon={RUN_ICONS[each]}
            disabled={isShut(each)}
            onClickCapture={() => isShut(each) && notify(t('run.equipLater'))}
            onClick={() => setOverlay(each)}
            className="relative min-w-32! px-3!"
          >
            {t(`run.${each}`)}
            {each === 'equipment' && <SpareCount run={run} />}
          </BarButton>
        ))}
        <BarButton icon={ICONS.back} onClick={() => onMainMenu()} className="px-3!">
          {t('run.mainMenu')}
        </BarButton>
        <p role="status" className="ink flex-1 px-1 text-center text-lg leading-tight text-cream">
          {hint}
        </p>
        {action}
      </BottomBar>
      {overlay === 'party' && (
        <Dialog title={t('run.party')} onClose={close}>
          <FormationPanel {...party} />
        </Dialog>
      )}
      {overlay === 'equipment' && (
        <Dialog title={t('run.equipment')} onClose={close}>
          <EquipmentPanel {...party} />
        </Dialog>
      )}
      {overlay === 'deck' && <DeckDialog run={run} onClose={close} />}
      {overlay === 'codex' && <CodexDialog onClose={close} />}
      {overlay === 'settings' && <SettingsDialog onClose={close} />}
    </>
  );
}
