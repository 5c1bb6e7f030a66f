import { DeedScreen } from '../../src/ui/expedition/reward/DeedScreen';
import { button, renderBattle } from '../support/hud';
import { fireEvent, screen } from '@testing-library/react';
import type { UserEvent } from '@testing-library/user-event';
import { useState, type ComponentType } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { CATALOGUE } from '../../src/content/catalogue';
import { modeInput } from '../support/modes';
import { screenOf } from '../../src/flow/screens';
import { trialsMachine } from '../../src/flow/trials/trialsMachine';
import { openDuelSession } from '../../src/play/duel/duelSession';
import { refusalOf } from '../../src/rules/expedition/expedition';
import { heroesOf } from '../../src/rules/expedition/party';
import type { Expedition } from '../../src/rules/expedition/state';
import { createItem } from '../../src/rules/heroes/equipment';
import type { TrialsRun } from '../../src/rules/trials/definitions';
import { openSlot } from '../../src/save/slot';
import { TRIALS_FORMAT } from '../../src/save/trials';
import { DuelScreen } from '../../src/ui/duel/DuelScreen';
import type { Order, RunScreenProps } from '../../src/ui/expedition/common/runProps';
import { EventScreen } from '../../src/ui/expedition/event/EventScreen';
import { EquipmentPanel } from '../../src/ui/expedition/party/EquipmentPanel';
import { RecruitScreen } from '../../src/ui/expedition/reward/RecruitScreen';
import { RewardScreen } from '../../src/ui/expedition/reward/RewardScreen';
import { VillageScreen } from '../../src/ui/expedition/village/VillageScreen';
import { UpgradeDialog } from '../../src/ui/frontier/UpgradeDialog';
import { mode as trials } from '../../src/ui/trials/mode';
import { deckOf } from '../support/battle';
import { duelSetup, trialsRun } from '../support/duel';
import { atDeed, after, edited, reach } from '../support/expedition';
import { cleared, progressWith } from '../support/frontier';
import { renderInShell } from '../support/render';
import { memoryStorage } from '../support/storage';
import { GESTURES, labelOf, visitControls } from '../support/visitControls';

/** A rendered screen, and the types of the commands that it has sent. */
interface Shown {
  user: UserEvent;
  sent: () => string[];
}

const CARDS = { tactics: deckOf(Array(10).fill('FirstAid')), relicPool: [] };

function battle(select: 'hero' | 'plot' | 'tower'): Shown {
  const hud = renderBattle({ gold: 9000, cards: select === 'hero' ? CARDS : null });
  if (select === 'tower') hud.give({ type: 'build', slot: 0, towerId: 'archer_1' });
  const unitId = hud.state.heroes[0]!.id;
  hud.select(select === 'hero' ? { kind: 'hero', unitId } : { kind: 'slot', slot: 0 });
  const send = vi.spyOn(hud.session, 'send');
  return { user: hud.user, sent: () => send.mock.calls.map(([{ type }]) => type) };
}

function discarding(): Shown {
  const hud = renderBattle({ cards: CARDS });
  fireEvent.click(button('Discard a card'));
  const send = vi.spyOn(hud.session, 'send');
  return { user: hud.user, sent: () => send.mock.calls.map(([{ type }]) => type) };
}

function duel(): Shown {
  const setup = duelSetup(Array(10).fill('Slow'));
  const storage = memoryStorage();
  const session = openDuelSession({ catalogue: CATALOGUE, setup, storage, store: 'jobDuel' });
  const send = vi.spyOn(session, 'send');
  const { user } = renderInShell(
    <DuelScreen session={session} title="Trial" onDone={() => {}} onLeave={() => {}} />,
  );
  return { user, sent: () => send.mock.calls.map(([{ type }]) => type) };
}

/** An order that would leave the screen is counted but not carried out, so the visit can go on. */
function stop(Screen: ComponentType<RunScreenProps>, start: Expedition): Shown {
  const sent: string[] = [];
  function Host() {
    const [run, setRun] = useState(start);
    function send(order: Order) {
      sent.push(order.type);
      const next = refusalOf(CATALOGUE, run, order) ? run : after(run, order);
      if (next.run_state.pending.kind === run.run_state.pending.kind) setRun(next);
    }
    return <Screen run={run} send={send} onMainMenu={() => {}} />;
  }
  return { user: renderInShell(<Host />).user, sent: () => sent };
}

function Equipment(props: RunScreenProps) {
  return <EquipmentPanel {...props} heroId={null} onHero={() => {}} />;
}

function climb(own: Partial<TrialsRun>): Shown {
  const storage = memoryStorage();
  openSlot(storage, TRIALS_FORMAT).write({ run: trialsRun(own) });
  const input = modeInput(storage, { seed: null, resume: false });
  const snapshot = createActor(trialsMachine, { input }).start().getSnapshot();
  const send = vi.fn();
  const { user } = renderInShell(trials.show(screenOf(snapshot)!, snapshot, send));
  return { user, sent: () => send.mock.calls.map(([event]) => (event.command ?? event).type) };
}

function starUpgrades(): Shown {
  const sent: string[] = [];
  const { user } = renderInShell(
    <UpgradeDialog
      progress={progressWith({ stars: cleared(6) })}
      onBuy={() => sent.push('buyUpgrade')}
      onReset={() => sent.push('resetUpgrades')}
      onClose={() => {}}
    />,
  );
  return { user, sent: () => sent };
}

const village = edited(reach('village'), ({ run_state }) => {
  run_state.gold = 9000;
  run_state.core_state.current_health = 1;
  run_state.inventory_state.items.push(
    ...Object.keys(CATALOGUE.items)
      .slice(0, 2)
      .map((id) => createItem(id)),
  );
});
const [reward, event, recruit] = [reach('reward'), reach('event'), reach('recruit')];

/** A hero's portrait opens the party's page. */
const PORTRAITS = [village, reward, event, recruit]
  .flatMap(heroesOf)
  .map((hero) => hero.hero_display_name);

/** Each screen, and commands that the visit must come across there. */
const SCREENS: [string, () => Shown, string[]][] = [
  ['a battle', () => battle('hero'), ['buy', 'reroll', 'playCard', 'callWave', 'giveUp']],
  ['a hand that is being discarded from', discarding, ['discard']],
  ['a plot’s ring', () => battle('plot'), ['build']],
  ['a tower’s ring', () => battle('tower'), ['upgrade', 'sell']],
  ['a duel', duel, ['play', 'endTurn']],
  [
    'the village',
    () => stop(VillageScreen, village),
    ['repairWagon', 'buyItem', 'sellItem', 'upgradeItem', 'removeCard'],
  ],
  ['the equipment', () => stop(Equipment, village), ['equip', 'unequip']],
  ['a deed', () => stop(DeedScreen, atDeed()), ['chooseTrait']],
  ['a reward', () => stop(RewardScreen, reward), ['claim']],
  ['an event', () => stop(EventScreen, event), ['chooseEvent']],
  ['a recruit', () => stop(RecruitScreen, recruit), ['recruit']],
  ['the ladder', () => climb({}), ['fight', 'abandon']],
  ['a card reward', () => climb({ pending: 'card', duels_won: 1 }), ['takeCard']],
  [
    'a rest',
    () => climb({ pending: 'rest', duels_won: 5, hp: 9 }),
    ['heal', 'upgradeCard', 'removeCard'],
  ],
  ['the star upgrades', starUpgrades, ['buyUpgrade']],
];

/** Only a fight has pointer code of its own. Elsewhere a tap takes the same path as a click. */
const FIGHTS = SCREENS.slice(
  0,
  SCREENS.findIndex(([name]) => name === 'the village'),
);

describe.each(Object.entries(GESTURES))('%s', (gesture, perform) => {
  it.each(gesture === 'a double tap' ? FIGHTS : SCREENS)(
    'sends at most one command from any control of %s',
    async (_, show, met) => {
      const { user, sent } = show();
      // A tower's target costs nothing, and steps with every press. Fight names its way first.
      const costly = () => sent().filter((type) => type !== 'prioritise' && type !== 'chooseWay');
      for await (const control of visitControls(user, PORTRAITS)) {
        const before = costly().length;
        const label = labelOf(control);
        await perform(user, control);
        expect(costly().slice(before + 1), label).toEqual([]);
      }
      expect(sent()).toEqual(expect.arrayContaining(met));
    },
  );
});

describe('quick presses', () => {
  it('all count on a tower’s Target', async () => {
    const { user, sent } = battle('tower');
    await user.tripleClick(button(/^Target/));
    expect(sent()).toEqual(['prioritise', 'prioritise', 'prioritise']);
  });

  it('of a key do not buy what the first has just put on sale', async () => {
    const { user, sent } = battle('hero');
    button(/Reroll/).focus();
    await user.keyboard('{Enter}{Enter}');
    expect(sent()).toEqual(['reroll']);
  });

  it('of the right button discard one card', async () => {
    const { user, sent } = battle('hero');
    const cards = screen.getAllByRole('button', { name: /^First Aid/ });
    await user.pointer(cards.slice(0, 2).map((target) => ({ keys: '[MouseRight]', target })));
    expect(sent()).toEqual(['discard']);
  });
});

it('a held Esc opens the menu and leaves it open', async () => {
  const { user } = battle('hero');
  await user.keyboard('{Escape>4/}');
  expect(screen.getByRole('dialog')).toBeVisible();
});
