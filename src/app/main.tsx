import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { createActor } from 'xstate';
import { setVolumes, wakeSound } from '../audio/sound';
import { rootMachine } from '../flow/rootMachine';
import { createSettingsStore } from '../save/settings';
import { createStorage } from '../save/storage';
import type { Translator } from '../text/translator';
import { CrashBoundary } from '../ui/shell/CrashBoundary';
import { Screens } from '../ui/shell/Screens';
import { Shell } from '../ui/shell/Shell';
import { followLanguage } from './followLanguage';
import { MODES } from './modes';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no #root element');

const query = new URLSearchParams(location.search);
const storage = createStorage();
const settings = createSettingsStore(storage);
const flow = createActor(rootMachine, {
  input: { modes: MODES, storage, seed: query.get('seed') },
});

setVolumes(settings.get());
settings.subscribe(() => setVolumes(settings.get()));
for (const gesture of ['pointerup', 'keydown']) window.addEventListener(gesture, wakeSound, true);

const root = createRoot(container);

function start(besideGame?: (text: Translator) => ReactNode): void {
  flow.start();
  followLanguage(settings, (text) => {
    document.documentElement.lang = text.language;
    document.title = text.t('menu.title');
    root.render(
      <StrictMode>
        <Shell services={{ storage, settings, text }}>
          <CrashBoundary>
            <Screens flow={flow} modes={MODES} />
          </CrashBoundary>
        </Shell>
        {besideGame?.(text)}
      </StrictMode>,
    );
  });
}

const inspect = query.get('inspect');
if (inspect === null) start();
else
  void import('./inspect').then(({ connectInspector }) => start(connectInspector(flow, inspect)));
