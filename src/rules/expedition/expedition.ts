import { hashOf } from '../core/hash';
import { refuse } from '../core/outcome';
import type { RunOutcome } from '../run/runOutcome';
import { BATTLE_RULES } from './battles';
import { BELT_RULES } from './belt';
import type { CommandRule, CommandRules } from './commandRule';
import type { CommandType, ExpeditionCommand, ExpeditionRefusal } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import { CROSSROADS_RULES } from './endless/crossroads';
import { EVENT_DUEL_RULES } from './eventDuels';
import { EVENT_RULES } from './eventScenes';
import { HONOUR_RULES } from './honours';
import { JOB_RULES } from './jobs';
import { JOURNEY_RULES } from './journey';
import { KEPT_PICK_RULES } from './keptPick';
import { OFFER_RULES } from './offers';
import { refreshParty } from './party';
import { PREP_RULES } from './prep';
import { RECRUIT_RULES } from './recruit';
import type { RunEvent } from './runEvents';
import type { Expedition } from './state';
import { VILLAGE_RULES } from './village';
import { WAINWRIGHT_RULES } from './wainwright';
import { ANVIL_RULES } from './anvil';

export type ExpeditionOutcome = RunOutcome<Expedition, RunEvent, ExpeditionRefusal>;

const RULES: CommandRules<CommandType> = {
  ...PREP_RULES,
  ...JOURNEY_RULES,
  ...BATTLE_RULES,
  ...HONOUR_RULES,
  ...ANVIL_RULES,
  ...KEPT_PICK_RULES,
  ...OFFER_RULES,
  ...VILLAGE_RULES,
  ...WAINWRIGHT_RULES,
  ...BELT_RULES,
  ...EVENT_RULES,
  ...EVENT_DUEL_RULES,
  ...RECRUIT_RULES,
  ...JOB_RULES,
  ...CROSSROADS_RULES,
};

export function refusalOf<Type extends CommandType>(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  command: ExpeditionCommand<Type>,
): ExpeditionRefusal | null {
  const rule: CommandRule<Type> = RULES[command.type];
  if (!rule.during.includes(expedition.run_state.pending.kind)) return 'notNow';
  return rule.refusal?.(catalogue, expedition, command) ?? null;
}

/** Gives the run as it is after a command. The one passed in is never changed. */
export function applyCommand<Type extends CommandType>(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  command: ExpeditionCommand<Type>,
): ExpeditionOutcome {
  const reason = refusalOf(catalogue, expedition, command);
  if (reason) return refuse(reason);
  const draft = structuredClone(expedition);
  const events: RunEvent[] = [];
  const rule: CommandRule<Type> = RULES[command.type];
  rule.apply(catalogue, draft, command, events);
  refreshParty(catalogue, draft);
  return { ok: true, state: draft, events };
}

/** Two runs have the same hash exactly when they stand the same, saved and loaded or not. */
export function hashOfRun({ run_state, chapter_state }: Expedition): string {
  return hashOf({ run_state, chapter_state });
}
