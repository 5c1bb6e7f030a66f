import { screen } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { dares } from '../../../src/text/en/dares';
import * as frame from '../../../src/ui/kit/frame';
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

describe('a dare on a phone', () => {
  beforeEach(() => {
    const { useFrame } = frame;
    vi.spyOn(frame, 'useFrame').mockImplementation(() => ({ ...useFrame(), isCompact: true }));
  });
  afterEach(() => vi.restoreAllMocks());

  it('keeps a short task in the fight, and shows the whole at a tap', async () => {
    const prize = { kind: 'card', card_id: 'Barrage', hero_id: null } as const;
    const { user, give } = renderBattle({ dare: { dareId: 'no_masons', prize } });
    give({ type: 'callWave' });
    expect(group('Dare')).toHaveTextContent('Dare: no towers');
    await user.pointer({ keys: '[TouchA]', target: group('Dare') });
    expect(screen.getByRole('tooltip')).toHaveTextContent('win without building a tower');
  });

  it('gives its prize’s rules without the notes on their keywords', async () => {
    const prize = { kind: 'card', card_id: 'OpinionatedArrow', hero_id: null } as const;
    const { user } = renderBattle({ dare: { dareId: 'no_masons', prize } });
    await user.pointer({ keys: '[TouchA]', target: group('Dare') });
    expect(screen.getByRole('tooltip')).toHaveTextContent('Exhaust.');
    expect(screen.getByRole('tooltip')).not.toHaveTextContent('An exhausted card');
  });

  it('has a short task, whichever it is', () => {
    expect(Object.keys(dares.short).toSorted()).toEqual(Object.keys(CATALOGUE.dares).toSorted());
  });
});
