import type { BattleResult, Phase } from '../rules/battle/events';
import type { Phrase } from '../rules/core/phrase';
import type { SceneLook } from './fieldUnits';
import type { SceneCard } from './printed';
import type { SceneShowdown } from './showdown';

/** A card with the numbers that it has now, from the hero who would play it. */
export interface SceneOwnedCard extends SceneCard {
  readonly owner: SceneLook | undefined;
  readonly effects: readonly Phrase[];
}

export interface SceneMember {
  readonly unitId: number;
  readonly name: string;
  readonly look: SceneLook;
  readonly hp: number;
  readonly maxHp: number;
  readonly stanceCardId: string | null;
  readonly returnSeconds: number | null;
}

export interface SceneHand {
  readonly energy: number;
  readonly maxEnergy: number;
  readonly cards: readonly (SceneOwnedCard & {
    readonly id: number;
    readonly affordable: boolean;
  })[];
}

export interface ScenePick {
  readonly wave: number;
  readonly offers: readonly (
    | { readonly kind: 'card'; readonly card: SceneOwnedCard }
    | { readonly kind: 'relic'; readonly relicId: string }
  )[];
}

export interface SceneRound {
  /**
   * `waveDue` counts down to a wave that will not wait for the last to be cleared, `hordeDue` to an
   * errand's pursuit, and `hordeNear` to the horde that follows an escort.
   */
  readonly phase: Phase | 'waveDue' | 'hordeDue' | 'hordeNear';
  readonly seconds: number | null;
}

/** What the panels round a watched battle show. Each call gives a fresh copy. */
export interface ScenePanels {
  standing(): {
    readonly gold: number;
    readonly wave: number;
    readonly waveCount: number;
    readonly lives: number | null;
  };
  round(): SceneRound;
  mutations(): { readonly current: readonly string[]; readonly coming: readonly string[] };
  relics(): readonly string[];
  party(): readonly SceneMember[];
  /** `null` in a battle without cards. */
  hand(): SceneHand | null;
  pick(): ScenePick | null;
  showdown?(): SceneShowdown | null;
  result(): BattleResult | null;
}
