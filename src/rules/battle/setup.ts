import type { DeckCard } from '../cards/card';
import type { Tile } from '../core/geometry';
import type { Power } from '../effects/combatant';
import type { Terms } from '../effects/terms';
import type { Operation, Rarity } from '../effects/vocabulary';
import type { Hero, Item } from '../heroes/definitions';
import type { BossPower } from './bosses/definitions';
import type { DareOffer } from './dares/definitions';
import type { TowerKind, WaveDef } from './definitions';
import type { EndlessPlan } from './endless/definitions';
import type { KindId } from './kinds/battleKind';
import type { FittedModule } from './modules/definitions';

export interface HeroEntry {
  readonly hero: Hero;
  /** Where it starts, regroups and returns. */
  readonly tile: Tile;
  readonly deck: readonly DeckCard[];
  /** Cards that fill a thin deck out in a showdown. */
  readonly spares?: readonly DeckCard[];
}

/** Everything that a mode hands the simulation. With the commands given, it decides the battle. */
export interface BattleSetup {
  readonly seed: string;
  readonly mapId: string;
  readonly kind: KindId;
  /** Enemies find their own way to the wagon, or keep to the map's lanes. */
  readonly route: 'roaming' | 'lanes';
  /** What is defended: a wagon that stands on the field, or lives that leak away at the exits. */
  readonly objective: {
    readonly kind: 'wagon' | 'lives';
    readonly health: number;
    readonly maxHealth: number;
  };
  readonly waves: readonly WaveDef[];
  /** With this the waves never end, and are drawn as they come. */
  readonly endless?: EndlessPlan;
  /** In seconds. A wave's time to enrage runs from its last spawn. */
  readonly pacing: {
    readonly breakSeconds: number;
    readonly enrageSeconds: number;
    readonly bossEnrageSeconds: number;
  };
  /** Percentages of each enemy's own figures. */
  readonly enemyScale: {
    readonly hp: number;
    /** For bosses, where it differs from `hp`. */
    readonly bossHp?: number;
    readonly damage: number;
    readonly gold: number;
    readonly exp: number;
  };
  /** The percentage of all damage that the wagon, blockades and mustered soldiers take; 100 unless given. */
  readonly wagonShare?: number;
  readonly heroes: readonly HeroEntry[];
  /** With `null` a downed hero stays down, and the battle is lost when all are. */
  readonly respawnSeconds: number | null;
  readonly gold: number;
  /** Nothing adds to the gold, but selling a tower. */
  readonly isPurseFixed?: boolean;
  readonly inventory: readonly Item[];
  readonly relics: readonly string[];
  readonly relicCounters: Readonly<Record<string, number>>;
  readonly potions?: readonly string[];
  /** Other perks of the whole party, which work as relics do. */
  readonly boons: readonly Power[];
  /** What the run's oaths change. */
  readonly terms?: Terms;
  /** A boss has these beside its own, and no showdown breaks them. */
  readonly extraPowers?: readonly BossPower[];
  /** What is fitted to the wagon. Their cards are among the tactics. */
  readonly modules?: readonly FittedModule[];
  readonly dare?: DareOffer;
  readonly countsDeeds?: boolean;
  /** How much later than usual the horde comes for a party that is slow about its goal. */
  readonly graceSeconds?: number;
  /** The equipment cards, with how often each rarity is offered. */
  readonly shop: Readonly<Record<Rarity, number>> | null;
  /** The hand and the picks between waves. Picks may offer the relics in `relicPool`. */
  readonly cards: {
    readonly tactics: readonly DeckCard[];
    readonly relicPool: readonly string[];
    /** What the printed damage of a card is multiplied by. */
    readonly force?: number;
    /** Whether a pick points out the offer that answers the coming mutation. */
    readonly marksAnswers?: boolean;
  } | null;
  /** A skill with no hero is a spell. */
  readonly skills: readonly {
    readonly skillId: string;
    readonly heroId: string | null;
    /** What it does in this battle, after its own effects. */
    readonly extras?: readonly Operation[];
  }[];
  readonly towers: {
    readonly maxLevel: number;
    readonly banned?: readonly TowerKind[];
    /** The percentage of what was spent that towers standing at victory return. */
    readonly victoryRefund: number;
    /** The percentage of their printed damage that towers and soldiers deal; 100 unless given. */
    readonly force?: number;
  };
}
