import { createRoot } from 'react-dom/client';
import { livingEnemies } from '../../src/rules/battle/combat/targeting';
import { createSettingsStore } from '../../src/save/settings';
import { createStorage } from '../../src/save/storage';
import { everyFrame } from '../../src/stage/everyFrame';
import { loadTranslator } from '../../src/text/translator';
import { BattleScreen } from '../../src/ui/battle/BattleScreen';
import { Shell } from '../../src/ui/shell/Shell';
import { crowdedBattle } from './crowdedBattle';

export interface Recording {
  frameMs: number[];
  fewestEnemies: number;
  ticks: number;
}

declare global {
  function recordFrames(seconds: number): Promise<Recording>;
}

const storage = createStorage();
const session = crowdedBattle(storage);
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

window.recordFrames = (seconds) =>
  new Promise((resolve) => {
    const { battle } = session;
    const firstTick = battle.state.tick;
    const frameMs: number[] = [];
    let fewestEnemies = Infinity;
    let totalMs = 0;
    const stop = everyFrame((elapsedMs) => {
      if (elapsedMs > 0) frameMs.push(elapsedMs);
      fewestEnemies = Math.min(fewestEnemies, livingEnemies(battle).length);
      totalMs += elapsedMs;
      if (totalMs < seconds * 1000) return;
      stop();
      resolve({ frameMs, fewestEnemies, ticks: battle.state.tick - firstTick });
    });
  });
