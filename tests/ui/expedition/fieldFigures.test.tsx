import { inside, radio, renderRun } from './renderRun';
import { screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { pickView } from '../../../src/play/battle/views/cardViews';
import { createBattle } from '../../../src/rules/battle/simulation';
import { ownerReader } from '../../../src/rules/battle/orders/cardPreviews';
import { battleSetupOf } from '../../../src/rules/expedition/battles';
import { roadReader } from '../../../src/rules/expedition/roadReader';
import { paragraphOf } from '../../../src/text/sentences';
import { RewardCard } from '../../../src/ui/expedition/reward/RewardCard';
import { VillageScreen } from '../../../src/ui/expedition/village/VillageScreen';
import { edited, knockDown, reach } from '../../support/expedition';

const run = edited(reach('battle'), (copy) => {
  copy.run_state.relics = Object.keys(CATALOGUE.relics).filter(
    (id) => !CATALOGUE.relics[id].perks.triggers,
  );
  knockDown(copy, 1);
});

describe('figures on the road', () => {
  it('are those of the battle that follows, for each hero and for the party', () => {
    const battle = createBattle(CATALOGUE, battleSetupOf(CATALOGUE, run));
    const owners = battle.state.heroes.map(({ id, hero }) => [id, hero.hero_id] as const);
    for (const [unitId, heroId] of [...owners, [null, null] as const]) {
      for (const what of ['damage', 'block', 'heal', 'poison'] as const) {
        expect(roadReader(CATALOGUE, run, heroId).scale(what)).toBe(
          ownerReader(battle, unitId).scale(what),
        );
      }
    }
  });

  it.each(['en', 'ko'] as const)('are the same for a reward as for a pick, in %s', (language) => {
    const offer = { kind: 'card', card_id: 'Barrage', hero_id: null } as const;
    const battle = createBattle(CATALOGUE, battleSetupOf(CATALOGUE, run));
    battle.state.pick = { waveIndex: 0, offers: [offer] };
    const [picked] = pickView(battle)!.offers;
    const { text } = renderRun(
      () => <RewardCard run={run} reward={offer} shape="row" />,
      run,
      language,
    );
    const words = paragraphOf(text, picked.kind === 'card' ? picked.card.effects : []);
    expect(Number(/\d+/.exec(words)?.[0])).toBeGreaterThan(8);
    expect(screen.getByRole('button')).toHaveTextContent(words.slice(0, -1));
  });

  it('are shown for a module’s card at the wainwright', async () => {
    const village = edited(reach('village'), (copy) => {
      copy.run_state.modules = [{ module_id: 'falcon_roost', level: 1 }];
    });
    const { user } = renderRun(VillageScreen, village);
    await user.click(radio('Wagon'));
    await user.click(inside('group', 'Modules').getByRole('button'));
    const printed = 7 * CATALOGUE.expeditionTuning.cardForce;
    const damage = Math.floor(
      (printed * roadReader(CATALOGUE, village, null).scale('damage')) / 100,
    );
    expect(inside('region', 'Deal').getByText('Loose the Falcon+').parentElement).toHaveTextContent(
      ` ${damage} direct damage`,
    );
  });
});
