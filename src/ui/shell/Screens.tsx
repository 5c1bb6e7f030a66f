import { useSelector } from '@xstate/react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { AnyMachineSnapshot } from 'xstate';
import { menu } from '../../audio/music/menu';
import { setTheme } from '../../audio/sound';
import { MODE_NAMES, type Departure, type ModeName } from '../../flow/mode';
import type { RootActor } from '../../flow/rootMachine';
import { screenOf } from '../../flow/screens';
import { CodexScreen } from '../codex/CodexScreen';
import { CreditsScreen } from '../credits/CreditsScreen';
import { HallScreen } from '../hall/HallScreen';
import type { Mode, Modes } from '../kit/modeScreens';
import { useNotify } from '../kit/Notices';
import { useText } from '../kit/services';
import { WithCatalogue } from '../kit/WithCatalogue';
import { MainMenu } from '../menu/MainMenu';
import { TitleScene } from '../menu/TitleScene';
import { DailyScreen, LinkScreen } from '../oaths/screens';
import { PracticeScreen, ReplaysScreen, ViewerScreen } from '../replay/ReplayScreens';
import { WatchContext } from '../replay/watch';
import { ChangesNotice } from '../settings/ChangesNotice';
import { SettingsScreen } from '../settings/SettingsScreen';
import { Fader, type Scene } from './Fader';
import { UnsavedSign } from './UnsavedSign';

/** The other screens ask for the music of their own land. */
const MENU_SCREENS = [
  'main_menu',
  'daily',
  'shared_link',
  'hall',
  'replays',
  'codex',
  'settings',
  'credits',
  'run_result',
];

function playThemeOf(screen: string): void {
  if (MENU_SCREENS.includes(screen)) setTheme(menu);
}

type LoadedModes = Partial<Record<ModeName, Mode>>;

/** Time for the title to be painted and its fonts fetched, with nothing else in their way. */
const TITLE_HEAD_START_MS = 300;

/** The title shows with its own words alone, and every other screen waits for the rest. */
interface Words {
  readonly hasAll: boolean;
  readonly wantAll: () => void;
}

const ALL_WORDS: Words = { hasAll: true, wantAll: () => {} };

/** Fetches the words and the modes behind the title, and again whenever it is left. */
function useLoadedModes(modes: Modes, { wantAll }: Words, hasLeftTitle: boolean): LoadedModes {
  const [loaded, setLoaded] = useState<LoadedModes>({});
  useEffect(() => {
    function fetchModes(): void {
      wantAll();
      // The flow reports a failed load if the player asks for that mode.
      void Promise.allSettled(
        MODE_NAMES.map(async (name) => {
          const mode = await modes[name]?.();
          setLoaded((before) => (before[name] === mode ? before : { ...before, [name]: mode }));
        }),
      );
    }
    if (hasLeftTitle) return fetchModes();
    const timer = setTimeout(fetchModes, TITLE_HEAD_START_MS);
    return () => clearTimeout(timer);
  }, [modes, wantAll, hasLeftTitle]);
  return loaded;
}

interface ScreensProps {
  flow: RootActor;
  modes: Modes;
  words?: Words;
}

/** Picks the screen for the flow's current state. */
export function Screens({ flow, modes, words = ALL_WORDS }: ScreensProps): ReactElement {
  const { t } = useText();
  const notify = useNotify();
  const root = useSelector(flow, (snapshot) => snapshot);
  const { child, mode, loadFailed, replay, opening } = root.context;
  const played = useSelector(child ?? undefined, (snapshot?: AnyMachineSnapshot) => snapshot);
  const loaded = useLoadedModes(modes, words, screenOf(root) !== 'main_menu');
  const hasAllWords = words.hasAll;

  useEffect(() => {
    if (loadFailed) notify(t('menu.loadFailed'));
  }, [loadFailed, notify, t]);

  const scene = useMemo((): Scene | null => {
    const screen = screenOf(root) ?? (played && screenOf(played));
    if (!screen || (screen !== 'main_menu' && !hasAllWords)) return null;
    const back = (): void => flow.send({ type: 'back' });
    if (replay)
      return {
        screen,
        view: (
          <WithCatalogue>
            {screen === 'practice' && opening && opening !== 'turningPoint' ? (
              <PracticeScreen replay={replay} bookmark={opening} onBack={back} />
            ) : (
              <ViewerScreen
                {...{ replay, opening }}
                onTakeOver={(bookmark) => flow.send({ type: 'take_over', bookmark })}
                onBack={back}
              />
            )}
          </WithCatalogue>
        ),
      };
    if (child && played) {
      const view = loaded[mode]?.show(screen, played, child.send);
      return view ? { screen, view: <WithCatalogue>{view}</WithCatalogue> } : null;
    }
    const menu = (view: ReactElement): Scene => ({ screen, view, backdrop: <TitleScene /> });
    if (screen === 'hall' || screen === 'hall_run') {
      const hall = { opened: root.context.openedRun, isReading: screen === 'hall_run' };
      return { screen, view: <HallScreen {...hall} send={flow.send} /> };
    }
    if (screen === 'replays') return menu(<ReplaysScreen onBack={back} />);
    const depart = (departure: Departure): void => flow.send({ type: 'depart', departure });
    const ways = { onDepart: depart, onBack: back };
    if (screen === 'daily') return menu(<DailyScreen {...ways} />);
    if (screen === 'shared_link')
      return menu(<LinkScreen link={root.context.link ?? ''} {...ways} />);
    if (screen === 'codex') return menu(<CodexScreen onBack={back} />);
    if (screen === 'settings') return menu(<SettingsScreen onBack={back} />);
    if (screen === 'credits') return menu(<CreditsScreen onBack={back} />);
    const offered = MODE_NAMES.filter((name) => name in modes);
    const saves = MODE_NAMES.flatMap((name) => loaded[name]?.saves ?? []);
    return menu(
      <MainMenu hasAllWords={hasAllWords} modes={offered} saves={saves} send={flow.send} />,
    );
  }, [flow, root, child, played, mode, modes, loaded, replay, opening, hasAllWords]);

  if (root.status === 'error') throw root.error;
  return (
    <WatchContext value={(chosen, at) => flow.send({ type: 'watch', replay: chosen, opening: at })}>
      <Fader scene={scene} onShown={playThemeOf} />
      {/* The title has a fuller warning of its own. */}
      <UnsavedSign isShown={scene?.screen !== 'main_menu'} />
      <ChangesNotice mayDownload={hasAllWords && Object.keys(loaded).length > 0} />
    </WatchContext>
  );
}
