import { find } from '../../../core/table';
import { livingUnit, type Battle } from '../../battle';
import { ticksOf } from '../../clock';
import { retire } from '../../combat/casualties';
import { positionOf, type Enemy } from '../../units';
import type { GripDef, GripKind } from '../definitions';
import { arenaBossOf, bossFightOf, type Grip } from '../fight';
import { CAMP_GRIPS } from './campGrips';
import { CARD_GRIPS } from './cardGrips';
import { CHAIN_GRIP } from './chainGrip';
import { anchorOf, type Gripping, type GripRule, type GripRules } from './gripRule';
import { HERO_GRIPS } from './heroGrips';

const GRIP_RULES: GripRules<GripKind> = {
  ...HERO_GRIPS,
  ...CARD_GRIPS,
  ...CAMP_GRIPS,
  chain: CHAIN_GRIP,
};

export function ruleOf<Kind extends GripKind>(def: GripDef<Kind>): GripRule<Kind> {
  return GRIP_RULES[def.kind];
}

/** The grip under way, with all that its rule needs. */
export function grippingOf(battle: Battle): Gripping | undefined {
  const grip = bossFightOf(battle)?.grip;
  const boss = arenaBossOf(battle);
  if (!grip || !boss) return undefined;
  const power = find(battle.catalogue.enemies, boss.defId)?.powers.find(
    ({ id }) => id === grip.powerId,
  );
  return power?.grip && { battle, boss, grip, def: power.grip };
}

/** The warning of a grip, unless it finds nothing to go for. */
export function windUpGrip(
  battle: Battle,
  boss: Enemy,
  powerId: string,
  def: GripDef,
): Grip | null {
  const grip: Grip = {
    powerId,
    kind: def.kind,
    ticksToBite: ticksOf(def.warning),
    heldTicks: 0,
    spot: positionOf(boss),
    victimId: null,
    anchorId: null,
    journey: null,
    path: [],
    cardIds: [],
    taken: 0,
    bossHpAtBite: 0,
    work: 0,
  };
  if (!ruleOf(def).aim({ battle, boss, grip, def })) return null;
  boss.castingUntil = battle.state.tick + grip.ticksToBite;
  return grip;
}

/** Counts a warning down, and says whether the grip has just bitten. */
export function closeIn(gripping: Gripping): boolean {
  const { battle, boss, grip, def } = gripping;
  const victim = livingUnit(battle, grip.victimId);
  if (victim) grip.spot = positionOf(victim);
  grip.ticksToBite -= 1;
  if (grip.ticksToBite > 0) return false;
  grip.bossHpAtBite = boss.hp;
  ruleOf(def).bite?.(gripping);
  battle.emit({ type: 'gripBit', powerId: grip.powerId, at: grip.spot });
  return true;
}

/** Gives back whatever a grip holds, and clears its anchor away. */
export function letGo(gripping: Gripping): void {
  const { battle, grip, def } = gripping;
  const anchor = anchorOf(gripping);
  if (anchor) retire(battle, anchor);
  if (grip.ticksToBite === 0) ruleOf(def).release?.(gripping);
  battle.emit({ type: 'gripReleased', powerId: grip.powerId, at: grip.spot });
}
