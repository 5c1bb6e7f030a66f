import type { Land } from '../rules/battle/fieldMap';
import type { KindId } from '../rules/battle/kinds/battleKind';
import type { Phrase } from '../rules/core/phrase';
import type { NodeType } from '../rules/expedition/state';
import type { Beat, DuelScene, SceneDuelHero } from '../scene/duel';
import type { FieldScene } from '../scene/field';
import type { SceneEvent } from '../scene/fieldEvents';
import type { ScenePanels } from '../scene/panels';
import type { Printed } from '../scene/printed';

/** A recorded command, as someone watching is told of it. */
export interface ShownOrder {
  /** There are none for what the field itself shows, such as a move. */
  readonly words: Phrase | undefined;
  /** The offer that it takes, if it is a pick that takes one. */
  readonly offer: number | null;
  /** How long a stopped battle is shown before it, where that is not as long as for a pick. */
  readonly waitMs?: number;
  /** The boss's power that it breaks. */
  readonly breaks?: string;
}

/** A recorded battle, being played forwards. */
export interface BattleReel {
  readonly scene: FieldScene;
  readonly panels: ScenePanels;
  /** The next command, if it was given on this very tick. */
  due(): ShownOrder | undefined;
  /** Gives the command that is due, or else runs a tick. */
  advance(): readonly SceneEvent[];
  /** Plays up to a tick and through its commands, with nothing to show for it. */
  windTo(tick: number): void;
  /** How many commands it has given. The first release does not say. */
  given?(): number;
}

/** A recorded duel, being played forwards. */
export interface DuelReel {
  scene(): DuelScene;
  /** Gives the next command. */
  advance(): readonly Beat[];
}

interface ShownFight {
  readonly title: Phrase;
  readonly victory: boolean;
  /** What it takes to play on from it. Only the rules that made it know its shape. */
  readonly original?: object;
}

export interface ShownBattle extends ShownFight {
  readonly kind: 'battle';
  /** The first release has no kinds of battle. */
  readonly battleKind?: KindId;
  readonly ticks: number;
  /** The tick on which each wave began. */
  readonly waveTicks: readonly number[];
  /** Every tower that stands at some time. */
  readonly towerIds: readonly string[];
  open(): BattleReel;
}

export interface ShownDuel extends ShownFight {
  readonly kind: 'duel';
  readonly land: Land;
  readonly hero: SceneDuelHero;
  readonly turns: number;
  /** One for each command. */
  readonly moves: readonly {
    readonly endsTurn: boolean;
    readonly cardId?: number;
    readonly targetId?: number;
  }[];
  /** The duel after so many of its commands. */
  open(given: number): DuelReel;
}

/** What was decided between fights. */
export interface ShownDecision {
  readonly kind: 'decision';
  /** A fight's spoils have no place of their own. */
  readonly place: { readonly nodeType: NodeType; readonly name: Phrase } | null;
  readonly lines: readonly Phrase[];
}

export type ShownStep =
  ShownBattle | ShownDuel | ShownDecision | { readonly kind: 'chapter'; readonly title: Phrase };

export type ShownVerdict =
  | {
      readonly ok: true;
      readonly hash: string;
      readonly steps: readonly ShownStep[];
      /** A lone battle has none, and neither has a run of the first release. */
      readonly score?: number;
    }
  /** `hash` is the one reached, if the replay could be played to its end. */
  | { readonly ok: false; readonly hash: string | null; readonly detail: string };

/** A replay whose fields are sound, and which has not yet been played. */
export interface OpenedReplay {
  /** Of all its battles. */
  readonly ticks: number;
  /** The part of `ticks` that passed before a battle's first wave. */
  readonly waitedTicks: number;
  /**
   * Plays it through, stopping now and then to say how many ticks it has just played. An
   * unfinished run is one that later rules carried on.
   */
  play(ending: 'finished' | 'unfinished'): Generator<number, ShownVerdict, void>;
}

/**
 * One set of rules, as far as replays need it. Every release's is kept frozen and must go on
 * fitting this type, so whatever is added here or to a scene is optional, or has an adapter.
 */
export interface Rulebook {
  readonly hash: string;
  readonly printed: Printed;
  /** Where a duel words things otherwise than the field. */
  readonly printedInDuels?: Printed;
  /** `null` if a field is missing or wrong. */
  open(fields: unknown): OpenedReplay | null;
}
