import type { Phrase } from '../rules/core/phrase';
import type { DuelEvent } from '../rules/duel/state';
import type { Resource, Status } from '../rules/effects/statuses';
import type { Origin } from '../rules/effects/vocabulary';
import type { SceneLook, SceneStatuses } from './fieldUnits';
import type { SceneCard } from './printed';
import type { TrickNote } from '../rules/duel/trickNotes';

export interface ScenePower {
  readonly origin: Origin;
  readonly effects: readonly Phrase[];
}

export interface SceneDuellist {
  readonly id: number;
  readonly side: 'party' | 'foe';
  readonly hp: number;
  readonly maxHp: number;
  readonly block: number;
  readonly statuses: SceneStatuses;
  /** Which of its statuses its class builds and spends. */
  readonly resource?: Resource;
  readonly powers: readonly ScenePower[];
}

export interface SceneTrick {
  readonly kind: TrickNote['kind'];
  readonly figure?: number;
  readonly text: Phrase;
}

/** A hero who stands on the enemies' side. */
export interface SceneRival {
  readonly name: string;
  readonly traits: readonly string[];
  readonly look: SceneLook;
}

export interface SceneFoe extends SceneDuellist {
  readonly enemyId: string;
  readonly isDesperate: boolean;
  readonly tricks?: readonly SceneTrick[];
  readonly rival?: SceneRival;
}

export interface SceneIntentPart {
  readonly kind:
    | 'attack'
    | 'block'
    | 'heal'
    | 'recoil'
    | 'summon'
    | 'cards'
    | 'sleep'
    | 'reeling'
    | Status
    | 'other';
  /** For an attack, the damage of each hit before block. */
  readonly amount: number;
  readonly hits: number;
  readonly text: readonly Phrase[];
}

export interface SceneIntent {
  readonly foeId: number;
  /** Empty if the enemy will die before it acts. */
  readonly parts: readonly SceneIntentPart[];
  readonly cards?: readonly SceneCard[];
}

export interface SceneHandCard {
  readonly card: SceneCard & { readonly id: number };
  readonly affordable: boolean;
  /** Its payoff is live. */
  readonly isPrimed?: boolean;
  /** Its text against each living enemy, by that enemy's id. */
  readonly textAt: Readonly<Record<number, readonly Phrase[]>>;
}

/** A copy of a duel at one moment, which later commands never change. */
export interface DuelScene {
  readonly turn: number;
  readonly result: 'won' | 'lost' | null;
  readonly hero: SceneDuellist;
  readonly foes: readonly SceneFoe[];
  /** Of the enemies that have still to act. */
  readonly intents: readonly SceneIntent[];
  readonly relics: readonly string[];
  /** By id, with the hero's modifiers counted in. Without it, the printed text is shown. */
  readonly relicEffects?: Readonly<Record<string, readonly Phrase[]>>;
  readonly energy: number;
  readonly turnEnergy: number;
  readonly hand: readonly SceneHandCard[];
}

/** With no `name`, it goes by the title of its job or class. */
export interface SceneDuelHero extends SceneLook {
  readonly name: string | null;
}

export const CUES = [
  'cardPlayed',
  'cardChosen',
  'potionUsed',
  'turnEnded',
  'poisonActed',
  'foeActed',
  'parried',
  'turnStarted',
  'ended',
] as const;

export type Cue = Extract<DuelEvent, { type: (typeof CUES)[number] }>;

/** Whether it is the hero's own doing, which leaves the turn with the hero. */
export function isHerosPlay({ type }: Cue): boolean {
  return type === 'cardPlayed' || type === 'cardChosen' || type === 'potionUsed';
}

/** One thing to watch: who acts, what comes of it, and how the duel looks afterwards. */
export interface Beat<Scene extends DuelScene = DuelScene> {
  readonly cue: Cue;
  readonly events: readonly DuelEvent[];
  readonly view: Scene;
}
