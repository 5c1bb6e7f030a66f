import './reactCommits';
import './frameClock';
import { createRoot } from 'react-dom/client';
import { createSettingsStore } from '../../../src/save/settings';
import { createStorage } from '../../../src/save/storage';
import { loadTranslator } from '../../../src/text/translator';
import { BattleScreen } from '../../../src/ui/battle/BattleScreen';
import { Shell } from '../../../src/ui/shell/Shell';
import { battleOfWaves, crowdedBattle } from '../support/battles';
import { runGame, runPair } from './slices';
import { countCommits, playWaves } from './waves';

const enemies = new URLSearchParams(location.search).get('enemies');
const storage = createStorage();
const session = enemies ? crowdedBattle(storage, Number(enemies)) : battleOfWaves(storage);
session.setSpeed(2);

const probes = {
  runGame: (lengthMs: number) => runGame(session, lengthMs),
  runPair: (lengthMs: number) => runPair(session, lengthMs),
  playWaves: () => playWaves(session),
  countCommits: () => countCommits(session),
};

declare global {
  var bench: typeof probes;
}
window.bench = probes;

const services = {
  storage,
  settings: createSettingsStore(storage),
  text: await loadTranslator('en'),
};

createRoot(document.getElementById('root')!).render(
  <Shell services={services}>
    <BattleScreen session={session} onSuspend={() => location.reload()} />
  </Shell>,
);
