import './reactCommits';
import './frameClock';
import { createRoot } from 'react-dom/client';
import { wakeSound } from '../../../src/audio/sound';
import type { BattleSession } from '../../../src/play/battle/session';
import { finishLessons, LESSONS } from '../../../src/save/hints';
import { createSettingsStore } from '../../../src/save/settings';
import { createStorage } from '../../../src/save/storage';
import { loadTranslator } from '../../../src/text/translator';
import { BattleScreen } from '../../../src/ui/battle/BattleScreen';
import { loadCatalogue } from '../../../src/app/loadCatalogue';
import { WithCatalogue } from '../../../src/ui/kit/WithCatalogue';
import { Shell } from '../../../src/ui/shell/Shell';
import { battleOfWaves, crowdedBattle, scatter } from '../support/battles';
import type { RecordedFight } from '../support/realFights';
import { runBareLoop, spritesAndBars, spritesIn, wholePicture, type Picture } from './bareLoop';
import { watchParts, withParts } from './parts';
import { fieldLayer, recordFrame } from './recording';
import { ReplayedSession } from './replayedSession';
import { recordFrames, runGame, runPair, runRealPair } from './slices';
import { countCommits, playWaves } from './waves';

const enemies = new URLSearchParams(location.search).get('enemies');
const storage = createStorage();
finishLessons(storage, LESSONS);

function openSession(): BattleSession {
  if (enemies) return crowdedBattle(storage, Number(enemies));
  if (!window.recordedFight) return battleOfWaves(storage);
  wakeSound();
  return new ReplayedSession(storage, window.recordedFight);
}

const session = openSession();
watchParts(session);
session.setSpeed(2);
// The hero's panel is the costliest part of the interface, so it is measured open.
session.controls.select({ kind: 'hero', unitId: session.battle.state.heroes[0]!.id });

let pictures: Picture[] = [];

const probes = {
  /** Returns how many sprites the baseline will draw in each frame. */
  async takePictures(lengthMs: number) {
    scatter(session.battle);
    const recordings = await recordFrames(session, lengthMs);
    pictures = recordings.map(spritesAndBars);
    return recordings.map((recording) => spritesIn(recording).length);
  },
  runGame: (lengthMs: number) => runGame(session, lengthMs),
  profileGame(lengthMs: number) {
    if (enemies) scatter(session.battle);
    return withParts(fieldLayer(), () => runGame(session, lengthMs));
  },
  profileBare(lengthMs: number) {
    // A real fight keeps no pictures, so its baseline draws the frame that is showing.
    const drawn = enemies ? pictures : [wholePicture(recordFrame())];
    return withParts(fieldLayer(), () => runBareLoop(drawn, lengthMs));
  },
  runPair: (lengthMs: number) => runPair(session, pictures, lengthMs),
  runRealPair: (lengthMs: number) => runRealPair(session, lengthMs),
  playWaves: () => playWaves(session),
  countCommits: () => countCommits(session),
};

declare global {
  var bench: typeof probes;
  var recordedFight: RecordedFight | undefined;
}
window.bench = probes;

const services = {
  storage,
  settings: createSettingsStore(storage),
  text: await loadTranslator('en'),
  loadCatalogue,
};

createRoot(document.getElementById('root')!).render(
  <Shell services={services}>
    <WithCatalogue>
      <BattleScreen session={session} onSuspend={() => location.reload()} />
    </WithCatalogue>
  </Shell>,
);
