import { useState, type ReactElement, type ReactNode } from 'react';
import { canRearrange } from '../../../rules/expedition/prep';
import { CodexDialog } from '../../codex/CodexDialog';
import { BottomBar } from '../../kit/BottomBar';
import { Dialog } from '../../kit/Dialog';
import { useNotify } from '../../kit/Notices';
import { Page } from '../../kit/Page';
import { useText } from '../../kit/services';
import { SettingsDialog } from '../../settings/SettingsDialog';
import { HardshipsButton } from '../endless/Hardships';
import { DeckDialog } from '../party/DeckDialog';
import { EquipmentPanel } from '../party/EquipmentPanel';
import { FormationPanel } from '../party/FormationPanel';
import { MainMenuButton, PanelButton } from './barButtons';
import { RUN_ICONS } from './icons';
import { RunBanner } from './RunBanner';
import type { RunScreenProps } from './runProps';
import { HeroChips, RoadBelt, Supplies } from './RunStatus';
import { SpareCount } from './SpareCount';

const OVERLAYS = ['party', 'deck', 'equipment', 'codex', 'settings'] as const;

const PARTY_DIALOG = 'h-130 w-310 *:[.scrolls]:flex-1';

type Overlay = (typeof OVERLAYS)[number];

interface RunFrameProps extends RunScreenProps {
  title: string;
  /** A few words beside the action, on what to do next. */
  hint?: string;
  action: ReactNode;
  /** Whether the bar has room for the codex. */
  withCodex?: boolean;
  /** Fills the frame, behind everything else. */
  backdrop: ReactNode;
  children: ReactNode;
}

/** What every stop on the road shares: a heading, the party's state and the bottom bar. */
export function RunFrame(props: RunFrameProps): ReactElement {
  const { run, send, onMainMenu, records, title, hint, action, withCodex, backdrop, children } =
    props;
  const { t } = useText();
  const notify = useNotify();
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const [heroId, setHeroId] = useState<string | null>(null);
  const party = { run, send, heroId, onHero: setHeroId };
  const isCrowded = Boolean(records && hint);
  const close = (): void => setOverlay(null);
  const isShut = (each: Overlay): boolean => each === 'equipment' && !canRearrange(run);

  function showHero(id: string): void {
    setHeroId(id);
    setOverlay('party');
  }

  const bar = (
    <BottomBar>
      {OVERLAYS.filter((each) => withCodex || each !== 'codex').map((each) => (
        <PanelButton
          key={each}
          icon={RUN_ICONS[each]}
          isLesser={each === 'settings'}
          isWordless={each === 'settings' && isCrowded}
          disabled={isShut(each)}
          onClickCapture={() => isShut(each) && notify(t('run.equipLater'))}
          onClick={() => setOverlay(each)}
        >
          {t(`run.${each}`)}
          {each === 'equipment' && <SpareCount run={run} />}
        </PanelButton>
      ))}
      <MainMenuButton onClick={onMainMenu} />
      {!records && <HardshipsButton run={run} />}
      <p
        role="status"
        className="ink min-w-0 flex-1 px-1 text-center text-lg leading-tight text-cream compact:px-0 compact:text-xs compact:leading-3.25 compact:wide:text-sm"
      >
        {hint}
      </p>
      {records}
      {action}
    </BottomBar>
  );
  return (
    <>
      {backdrop}
      <Page
        start={<Supplies run={run} />}
        heading={<RunBanner>{title}</RunBanner>}
        end={
          <div className="relative">
            <HeroChips run={run} onHero={showHero} />
            <RoadBelt run={run} />
          </div>
        }
        footer={bar}
        className="flex items-center justify-center gap-4 px-6 pt-6 pb-4 compact:gap-1.5 compact:px-1.5 compact:py-1"
      >
        {children}
      </Page>
      {overlay === 'party' && (
        <Dialog title={t('run.party')} onClose={close} className={PARTY_DIALOG}>
          <FormationPanel {...party} />
        </Dialog>
      )}
      {overlay === 'equipment' && (
        <Dialog title={t('run.equipment')} onClose={close} className={PARTY_DIALOG}>
          <EquipmentPanel {...party} />
        </Dialog>
      )}
      {overlay === 'deck' && <DeckDialog run={run} send={send} onClose={close} />}
      {overlay === 'codex' && <CodexDialog onClose={close} />}
      {overlay === 'settings' && <SettingsDialog onClose={close} />}
    </>
  );
}
