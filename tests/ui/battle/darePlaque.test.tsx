import { describe, expect, it } from 'vitest';
import { group, renderBattle } from '../../support/hud';

describe('the dare’s plaque', () => {
  it('shows the terms and the prize, then the progress, then the verdict', () => {
    const prize = { kind: 'card', card_id: 'Barrage', hero_id: null } as const;
    const { give } = renderBattle({ gold: 500, dare: { dareId: 'no_masons', prize } });
    expect(group('Dare')).toHaveTextContent(/win without building a tower.*Card: Barrage/);
    give({ type: 'callWave' });
    expect(group('Dare')).toHaveTextContent('So far, so good');
    give({ type: 'build', slot: 0, towerId: 'archer_1' });
    expect(group('Dare')).toHaveTextContent('Dare lost');
  });
});
