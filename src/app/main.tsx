import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createActor } from 'xstate';
import { setVolumes, wakeSound } from '../audio/sound';
import { rootMachine } from '../flow/rootMachine';
import { createSettingsStore } from '../save/settings';
import { createStorage } from '../save/storage';
import { createTabLock } from '../save/tabLock';
import type { Language } from '../text/language';
import type { Translator } from '../text/translator';
import { reloadWithoutAsking } from '../ui/kit/unsaved';
import { MayEraseContext } from '../ui/menu/ErasureNote';
import { UpdateContext, type Update } from '../ui/menu/UpdateOffer';
import { CrashBoundary } from '../ui/shell/CrashBoundary';
import { MissingLanguage } from '../ui/shell/MissingLanguage';
import { OtherTabScreen } from '../ui/shell/OtherTabScreen';
import { Screens } from '../ui/shell/Screens';
import { Shell } from '../ui/shell/Shell';
import { askToKeepSaves } from './askToKeepSaves';
import { followLanguage } from './followLanguage';
import { keepHistory } from './keepHistory';
import { listenToDevices } from './listenToDevices';
import { loadCatalogue } from './loadCatalogue';
import { loadContent } from './loadContent';
import { loadRulebook } from './loadRulebook';
import { MODES } from './modes';
import { watchForUpdate } from './watchForUpdate';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no #root element');

const query = new URLSearchParams(location.search);
const storage = createStorage();
const settings = createSettingsStore(storage);
const flow = createActor(rootMachine, {
  input: { modes: MODES, loadContent, storage, seed: query.get('seed') },
});

setVolumes(settings.get());
settings.subscribe(() => setVolumes(settings.get()));
for (const gesture of ['pointerup', 'keydown']) window.addEventListener(gesture, wakeSound, true);
listenToDevices();

const root = createRoot(container);
let wantAllWords: () => void;
const allWordsWanted = new Promise<void>((resolve) => (wantAllWords = resolve));
let hasAllWords = false;
let otherTab: ReactNode = null;
let besideGame: ((text: Translator) => ReactNode) | undefined;
let translator: Translator | undefined;
let missingLanguage: Language | undefined;
let update: Update | null = null;
let mayErase = false;

function draw(): void {
  const words = { hasAll: hasAllWords, wantAll: wantAllWords };
  const game = otherTab ?? <Screens flow={flow} modes={MODES} words={words} />;
  root.render(
    <StrictMode>
      {translator && (
        <Shell services={{ storage, settings, text: translator, loadCatalogue, loadRulebook }}>
          <CrashBoundary>
            <UpdateContext value={update}>
              <MayEraseContext value={mayErase}>{game}</MayEraseContext>
            </UpdateContext>
          </CrashBoundary>
        </Shell>
      )}
      {translator && hasAllWords && besideGame?.(translator)}
      {missingLanguage && <MissingLanguage language={missingLanguage} />}
    </StrictMode>,
  );
}

/** Leaves the saves to another tab. Taking them back starts the page again, from what is stored. */
function standDown(reason: 'open' | 'moved'): void {
  storage.seal();
  const takeOver = (): void => void lock.takeOver().then(reloadWithoutAsking);
  otherTab = <OtherTabScreen reason={reason} onTakeOver={takeOver} />;
  draw();
}

const lock = createTabLock((mayFinish) => {
  if (!mayFinish) storage.seal();
  // A battle writes its journal as it stops.
  flow.stop();
  standDown('moved');
});

function speak(text: Translator, isWhole: boolean): void {
  document.documentElement.lang = text.language;
  document.title = text.t('menu.title');
  translator = text;
  hasAllWords = isWhole;
  missingLanguage = undefined;
  draw();
}

function startFlow(): void {
  flow.start();
  const link = query.get('road');
  if (link !== null) flow.send({ type: 'open_link', link });
}

async function start(): Promise<void> {
  if (await lock.claim()) {
    startFlow();
    keepHistory(storage);
  } else standDown('open');
  followLanguage(settings, {
    allWordsWanted,
    onLoaded: speak,
    onMissing(language) {
      missingLanguage = language;
      draw();
    },
  });
  watchForUpdate((ready) => {
    update = ready;
    draw();
  });
  askToKeepSaves(flow, storage, () => {
    mayErase = true;
    draw();
  });
}

const inspect = query.get('inspect');
if (inspect === null) void start();
else {
  void import('./inspect')
    .then(({ connectInspector }) => {
      besideGame = connectInspector(flow, inspect);
      wantAllWords();
    })
    .finally(start);
}
