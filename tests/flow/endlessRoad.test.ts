import { expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { saveRun } from '../../src/flow/expedition/saves';
import { depthOf } from '../../src/rules/expedition/endless/chapters';
import { readArrivals } from '../../src/save/hall/arrivals';
import { onEndlessRoad } from '../support/endless';
import { wander } from '../support/expedition';
import { openExpedition } from '../support/expeditionFlow';
import { memoryStorage, reloaded } from '../support/storage';

it('records the victory once, and the fall that follows it as another result', async () => {
  const storage = memoryStorage();
  saveRun(storage, [...wander('won')].at(-1)!.expedition);
  const victory = await openExpedition('continue', { storage });
  victory.send({ type: 'proceed' });

  const game = await openExpedition('continue', { storage: reloaded(storage) });
  game.send({ type: 'walkOn' });
  game.send({ type: 'takeRoad', road: 0 });
  game.send({ type: 'march' });
  const { nodes } = game.context().expedition.chapter_state.world_graph;
  const fight = nodes.find(({ depth, node_type }) => depth === 1 && node_type === 'battle');
  game.send({ type: 'chooseNode', nodeId: fight.node_id });
  game.battle().send({ type: 'giveUp' });

  const endings = [...victory.emitted, ...game.emitted]
    .map(({ type }) => type)
    .filter((type) => /^(run|endless)_/.test(type));
  const recorded = readArrivals(game.storage).waiting.map(({ result }) =>
    result.includes('"hardships"'),
  );
  expect(endings).toEqual(['run_cleared', 'run_ended', 'endless_started', 'endless_ended']);
  expect(recorded).toEqual([false, true]);
});

it('stops logging the run after three further chapters', async () => {
  const storage = memoryStorage();
  saveRun(
    storage,
    onEndlessRoad(
      (run) => run.run_state.pending.kind === 'crossroads' && depthOf(CATALOGUE, run) === 3,
    ),
  );
  const game = await openExpedition('continue', { storage });
  game.send({ type: 'takeRoad', road: 0 });
  expect(game.context().log.entries).toBe('too_long');
});
