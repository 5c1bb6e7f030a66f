import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { battleSetupOf } from '../../../src/rules/expedition/battles';
import { battlesAhead } from '../../../src/rules/expedition/battlesAhead';
import { openNodes } from '../../../src/rules/expedition/graph';
import { createExpedition } from '../../../src/rules/expedition/newExpedition';
import { after, reach } from '../../support/expedition';

describe('the battles ahead', () => {
  it('are known on the party screen, exactly as they will be fought', () => {
    const start = createExpedition(CATALOGUE, 'ahead');
    const onMap = after(start, { type: 'march' });
    const fought = openNodes(onMap)
      .filter(({ flags }) => flags.includes('fight'))
      .map(({ node_id }) => after(onMap, { type: 'chooseNode', nodeId: node_id }))
      .map((run) => battleSetupOf(CATALOGUE, run));
    expect(fought).not.toEqual([]);
    expect(battlesAhead(CATALOGUE, start)).toEqual(fought);
    expect(battlesAhead(CATALOGUE, onMap)).toEqual(fought);
  });

  it('are none once a peaceful node is chosen', () => {
    const run = reach('route', (each) => openNodes(each)[0]?.node_type === 'event');
    expect(battlesAhead(CATALOGUE, run, openNodes(run)[0]!.node_id)).toEqual([]);
  });
});
