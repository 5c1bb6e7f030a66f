import type { PileCard } from '../../cards/piles';
import type { Point, Tile } from '../../core/geometry';
import type { Battle } from '../battle';
import type { Enemy, Unit } from '../units';
import type { GripKind } from './definitions';

/** A grip being wound up or held. Each kind uses the fields that it needs. */
export interface Grip {
  readonly powerId: string;
  readonly kind: GripKind;
  /** Above 0 it is still a warning. */
  ticksToBite: number;
  heldTicks: number;
  /** Where it is answered. */
  spot: Point;
  /** The hero or tower that it goes for. */
  victimId: number | null;
  /** The fixture that keeps it in place. */
  anchorId: number | null;
  /** Where what it carries or drags set out from, and where to. */
  journey: { readonly from: Point; readonly to: Point } | null;
  path: Tile[];
  cardIds: number[];
  /** The gold or energy that it will give back. */
  taken: number;
  bossHpAtBite: number;
  /** The ticks that heroes have worked on it. */
  work: number;
}

export interface BossFight {
  /** `null` until it has entered. */
  bossId: number | null;
  isBossDead: boolean;
  /** By power: the tick of its next use, and the areas that its last use marked. */
  readonly dueAt: Record<string, number>;
  readonly areaIds: Record<string, number[]>;
  restsUntil: number;
  volley: { readonly powerId: string; readonly heroId: number; left: number; at: number } | null;
  grip: Grip | null;
}

declare module '../kinds/battleKind' {
  interface Tasks {
    boss: BossFight;
  }
}

export function bossFightOf({ state }: Pick<Battle, 'state'>): BossFight | undefined {
  return state.task.kind === 'boss' ? state.task : undefined;
}

/** The boss of an arena, from its entrance until its body has gone. */
export function arenaBossOf(battle: Battle): Enemy | undefined {
  const unit = battle.units.get(bossFightOf(battle)?.bossId ?? -1);
  return unit?.kind === 'enemy' ? unit : undefined;
}

/** The grip that has bitten and is not yet answered. */
export function heldGripOf(battle: Battle): Grip | undefined {
  const grip = bossFightOf(battle)?.grip;
  return grip?.ticksToBite === 0 ? grip : undefined;
}

/** A routed or cocooned hero takes no orders. */
export function isHeroHeld(battle: Battle, hero: Unit): boolean {
  const grip = heldGripOf(battle);
  return grip?.victimId === hero.id && (grip.kind === 'rout' || grip.kind === 'cocoon');
}

/** The grip that keeps a card from being played, if one does. */
export function gripOnCard(battle: Battle, card: PileCard): GripKind | undefined {
  const grip = heldGripOf(battle);
  if (!grip) return undefined;
  if (grip.cardIds.includes(card.id)) return grip.kind;
  if (card.ownerId === null || card.ownerId !== grip.victimId) return undefined;
  const isSpared =
    grip.kind === 'disarm' && battle.catalogue.cards[card.card_id]?.kind !== 'attack';
  return isSpared ? undefined : grip.kind;
}
