import { percentOf } from '../core/numbers';
import { lookup } from '../core/table';
import { ruleAmong, type RuleName } from '../effects/ruleChanges';
import { holdingsOf } from '../heroes/equipment';
import type { ExpeditionCatalogue } from './definitions';
import { hardshipPowers } from './endless/hardships';
import { changeHealth, heroesOf, standingHeroes } from './party';
import type { Expedition, Visit } from './state';
import { revivableHeroes, termOnRoad } from './sworn';
import { grant, pay } from './visit';

/** By how much the party's oaths and relics, and all that its heroes hold, have changed a rule. */
export function ruleOnRoad(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  name: RuleName,
): number {
  const relics = expedition.run_state.relics.map((id) => lookup(catalogue.relics, id));
  let amount = ruleAmong(relics, name, termOnRoad(catalogue, expedition, name));
  for (const hero of heroesOf(expedition)) {
    amount = ruleAmong(holdingsOf(catalogue, hero), name, amount);
  }
  return ruleAmong(hardshipPowers(catalogue, expedition), name, amount);
}

export function recoverAfterVictory(
  catalogue: ExpeditionCatalogue,
  draft: Expedition,
  visit: Visit,
): void {
  const { victoryRecovery } = catalogue.expeditionTuning.rewards;
  const resting = ruleOnRoad(catalogue, draft, 'recoveryBarred') ? [] : standingHeroes(draft);
  for (const hero of resting) changeHealth(hero, victoryRecovery);
  const risesWith = ruleOnRoad(catalogue, draft, 'fallenRise');
  for (const hero of risesWith ? revivableHeroes(catalogue, draft) : []) {
    changeHealth(hero, risesWith);
    visit.granted_rewards.push({ kind: 'revival', hero_id: hero.hero_id });
  }
}

/** Interest and tithes are both reckoned on the gold that the battle left. */
export function settleAccounts(
  catalogue: ExpeditionCatalogue,
  draft: Expedition,
  visit: Visit,
): void {
  const { gold } = draft.run_state;
  const amount = percentOf(gold, ruleOnRoad(catalogue, draft, 'interest'));
  if (amount > 0) grant(catalogue, draft, visit, { kind: 'gold', amount });
  pay(draft, visit, percentOf(gold, ruleOnRoad(catalogue, draft, 'tithe')));
}

export function restAtStop(catalogue: ExpeditionCatalogue, draft: Expedition): void {
  const percent = ruleOnRoad(catalogue, draft, 'restAtStops');
  if (percent === 0) return;
  const wagon = draft.run_state.core_state;
  const mended = wagon.current_health + percentOf(wagon.max_health, percent);
  wagon.current_health = Math.min(wagon.max_health, mended);
  for (const hero of standingHeroes(draft)) changeHealth(hero, percent);
}
