import { CATALOGUE } from '../../src/content/catalogue';
import { emptyKpi } from '../../src/rules/battle/kpi';
import type { BattleSummary } from '../../src/rules/battle/summary';
import { pickOne, streamOf } from '../../src/rules/core/random';
import type { KindId } from '../../src/rules/battle/kinds/battleKind';
import { kindAt } from '../../src/rules/expedition/battleKinds';
import { currentNode } from '../../src/rules/expedition/position';
import { battleSetupOf } from '../../src/rules/expedition/battles';
import type { ExpeditionCommand } from '../../src/rules/expedition/commands';
import { applyCommand } from '../../src/rules/expedition/expedition';
import { legalCommands } from '../../src/rules/expedition/legalCommands';
import { createExpedition } from '../../src/rules/expedition/newExpedition';
import type { Expedition, PendingKind } from '../../src/rules/expedition/state';
import type { RunEvent } from '../../src/rules/expedition/runEvents';
import { honour } from '../../src/rules/heroes/deeds';
import type { DuelSummary } from '../../src/rules/duel/duel';
import { endOfDuel, pendingDuelOf } from '../../src/rules/expedition/duels';

/** The run after these commands, each of which must be legal. */
export function after(start: Expedition, ...commands: ExpeditionCommand[]): Expedition {
  return commands.reduce((expedition, command) => {
    const outcome = applyCommand(CATALOGUE, expedition, command);
    if (!outcome.ok) throw new Error(`${command.type} was refused: ${outcome.reason}`);
    return outcome.state;
  }, start);
}

export function eventsOf(expedition: Expedition, command: ExpeditionCommand): readonly RunEvent[] {
  const outcome = applyCommand(CATALOGUE, expedition, command);
  return outcome.ok ? outcome.events : [];
}

/** A copy of the run with some things set by hand. */
export function edited(expedition: Expedition, edit: (copy: Expedition) => void): Expedition {
  const copy = structuredClone(expedition);
  edit(copy);
  return copy;
}

/** The end of the pending battle: a victory that changed nothing, unless told otherwise. */
export function battleEnd(
  expedition: Expedition,
  changes: Partial<BattleSummary> = {},
): ExpeditionCommand<'finishBattle'> {
  const setup = battleSetupOf(CATALOGUE, expedition);
  const summary: BattleSummary = {
    victory: true,
    reason: null,
    potions: expedition.run_state.potions,
    heroes: setup.heroes.map(({ hero }) => hero),
    core_health: setup.objective.health,
    gold: setup.gold,
    tower_refund: 0,
    inventory: setup.inventory,
    relic_counters: setup.relicCounters,
    potions: setup.potions ?? [],
    picks: [],
    showdowns: 0,
    kpi: emptyKpi(),
    ticks: 0,
    hash: '',
    ...changes,
  };
  return { type: 'finishBattle', summary };
}

/** The end of the pending event's duel: a victory without a scratch, but for these changes. */
export function eventDuelEnd(
  run: Expedition,
  changes: Partial<DuelSummary> = {},
): ExpeditionCommand {
  const { hp, potions = [] } = pendingDuelOf(CATALOGUE, run);
  return endOfDuel(run, {
    won: true,
    hp,
    turns: 3,
    potions: [...potions].filter((id) => id !== null),
    ...changes,
  });
}

/** A whole run of random legal choices in which every fight is won, state by state. */
export function* wander(seed: string, start = createExpedition(CATALOGUE, seed)) {
  const random = streamOf(seed, 'wander');
  let expedition = start;
  while (expedition.run_state.pending.kind !== 'run_result') {
    const { kind } = expedition.run_state.pending;
    let command: ExpeditionCommand = { type: 'finishJobTrial', victory: true };
    if (kind === 'battle')
      command = battleEnd(expedition, { gold: expedition.run_state.gold + 60 });
    else if (kind === 'event_duel') command = eventDuelEnd(expedition);
    else if (kind !== 'trial') {
      const legal = legalCommands(CATALOGUE, expedition);
      const type = pickOne(random, [...new Set(legal.map((each) => each.type))]);
      command = pickOne(
        random,
        legal.filter((each) => each.type === type),
      );
    }
    const next = after(expedition, command);
    yield { expedition, command, next };
    expedition = next;
  }
}

/** The first state of a wandering run that awaits this, and passes the test. */
export function reach(
  kind: PendingKind,
  test: (run: Expedition) => boolean = () => true,
): Expedition {
  for (let seed = 0; seed < 200; seed += 1) {
    for (const { next } of wander(`seed ${seed}`)) {
      if (next.run_state.pending.kind === kind && test(next)) return next;
    }
  }
  throw new Error(`No run reached "${kind}"`);
}

/** A run that stands in an ordinary battle of this kind, in the first chapter unless told otherwise. */
export function inBattleOf(
  kind: KindId,
  test: (run: Expedition) => boolean = (run) => run.run_state.chapter_index === 0,
): Expedition {
  return reach('battle', (run) => {
    const node = currentNode(run);
    return node.node_type === 'battle' && kindAt(CATALOGUE, run, node) === kind && test(run);
  });
}

export function knockDown(expedition: Expedition, index: number): void {
  Object.assign(expedition.run_state.party_state.heroes[index], {
    current_health: 0,
    is_dead: true,
  });
}

/** A won battle in which the first hero held the rift alone, at the choice of its trait. */
export function atDeed(battle = reach('battle')): Expedition {
  return after(battle, battleEnd(battle, { deeds: [{ secondsAtRift: 60 }] }));
}

/** The run with a story for each hero: four deeds and three scars for the first, and then fewer. */
export function withStories(expedition: Expedition): Expedition {
  const deeds = Object.values(CATALOGUE.deeds);
  return edited(expedition, (copy) => {
    copy.run_state.party_state.heroes.forEach((hero, index) => {
      for (const { id, traits } of deeds.splice(0, 4 - index)) {
        honour(CATALOGUE, hero, { deed_id: id, figure: 24, map_id: 'battle_map_01' }, traits[0]);
      }
      hero.scars = Object.keys(CATALOGUE.scars).slice(index, 3);
    });
  });
}
