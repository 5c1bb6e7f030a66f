// A piece is a definition that the rules read, together with its `art`: plain data that names how
// it is drawn. The rules never read `art`, and the rules hash leaves it out.
import type { BossPower } from '../rules/battle/bosses/definitions';
import type {
  EnemyDef,
  MutationDef,
  SkillDef,
  TowerAbility,
  TowerDef,
} from '../rules/battle/definitions';
import type { Land } from '../rules/battle/fieldMap';
import type { CardDef } from '../rules/cards/card';
import type { DuelFoeDef } from '../rules/duel/definitions';
import type { RelicDef } from '../rules/effects/vocabulary';
import type { EventDef } from '../rules/expedition/eventDefinitions';
import type { SkillSet, StageDef, StarUpgradeDef } from '../rules/frontier/definitions';
import type { DeedDef, ScarDef, TraitDef } from '../rules/heroes/renown';
import type { PotionDef } from '../rules/potions/potion';
import type { Picture } from './pictures/picture';
import type { WaysideDef } from '../rules/trials/definitions';
import type { BoonDef, OathDef } from '../rules/run/oaths';

export type Scheme =
  | 'red'
  | 'orange'
  | 'gold'
  | 'green'
  | 'venom'
  | 'teal'
  | 'blue'
  | 'violet'
  | 'pink'
  | 'slate'
  | 'dusk';

/** How a card or skill looks and sounds when it is played. `rally` is for orders and pluck. */
export type Family =
  | 'slash'
  | 'arrow'
  | 'fire'
  | 'ice'
  | 'lightning'
  | 'poison'
  | 'holy'
  | 'shadow'
  | 'shield'
  | 'arcane'
  | 'rally';

export interface CardArt {
  /** The name of an icon on game-icons.net. The build bundles every `glyph` that content names. */
  readonly glyph: string;
  readonly scheme: Scheme;
  readonly family: Family;
  /** Its face. The glyph stands for it where there is room only for an icon. */
  readonly picture: Picture;
}

export interface IconArt {
  /** The name of an icon on game-icons.net. */
  readonly glyph: string;
  readonly colour: `#${string}`;
}

export interface PotionArt {
  /** The name of a shape in src/art/potions/bottles.ts. */
  readonly bottle: string;
  readonly colour: `#${string}`;
  readonly family: Family;
}

export interface EnemyArt {
  /** The name that its drawing is exported by, under src/art/enemies. */
  readonly figure: string;
  /** The figures of its second phase and on. It is the last of them when desperate in a duel. */
  readonly laterPhases?: readonly string[];
}

export type SkyName = Land | 'dusk' | 'night';

export interface EventArt {
  readonly land: Land;
  readonly sky: SkyName;
  /** The name of a drawing under src/art/events. */
  readonly centrepiece: string;
}

/** Where a stage stands on Frontier's map, from 0 to 100 each way. */
export interface StagePlace {
  readonly across: number;
  readonly down: number;
}

/** The outline of a medal. */
export type Rim =
  | 'shield'
  | 'tomb'
  | 'compass'
  | 'crown'
  | 'heart'
  | 'cog'
  | 'house'
  | 'square'
  | 'flame'
  | 'arrow'
  | 'sun'
  | 'wheel'
  | 'saw'
  | 'diamond'
  | 'flask'
  | 'tower'
  | 'burst'
  | 'flower'
  | 'wings'
  | 'triangle'
  | 'cloud'
  | 'hexagon';

/** What a scar leaves on a figure. */
export type ScarMark =
  | 'eyePatch'
  | 'cheekCut'
  | 'bandage'
  | 'burn'
  | 'dentedHelm'
  | 'nosePlaster'
  | 'whiteStreak'
  | 'clawMarks'
  | 'goldTooth'
  | 'hexBrand';

export type Drawn<Definition, Art = IconArt> = Definition & { readonly art: Art };

export type CardPiece = Drawn<CardDef, CardArt>;
export type PotionPiece = Drawn<PotionDef, PotionArt>;
export type RelicPiece = Drawn<RelicDef>;
export type DeedPiece = Drawn<DeedDef, { readonly rim: Rim }>;
export type TraitPiece = Drawn<TraitDef, IconArt & { readonly scheme: Scheme }>;
export type ScarPiece = Drawn<ScarDef, IconArt & { readonly mark: ScarMark }>;
export type OathPiece = Drawn<OathDef, Pick<IconArt, 'glyph'> & { readonly wax: `#${string}` }>;
export type BoonPiece = Drawn<BoonDef, Pick<IconArt, 'glyph'>>;
export type MutationPiece = Drawn<MutationDef>;
export type SkillPiece = Drawn<SkillDef, IconArt & { readonly family: Family }>;
export type StarUpgradePiece = Drawn<StarUpgradeDef>;
export type StagePiece = Drawn<StageDef, StagePlace>;
export type WaysidePiece = Drawn<WaysideDef, EventArt>;
export type EventPiece = Drawn<EventDef, EventArt>;

export interface SkillSetPiece extends SkillSet {
  readonly passive: Drawn<SkillSet['passive']>;
}

export interface TowerPiece extends TowerDef {
  readonly abilities: readonly Drawn<TowerAbility>[];
}

export type PowerPiece = Drawn<BossPower>;

export interface EnemyPiece extends Drawn<EnemyDef, EnemyArt> {
  readonly powers: readonly PowerPiece[];
  /** How it fights a duel, if it is met in one. */
  readonly duel?: Omit<DuelFoeDef, 'id'>;
}
