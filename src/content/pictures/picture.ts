// A card's picture is 200 by 160 from its top left corner. The name hides what is below 148.

export type Tone =
  | 'day'
  | 'dawn'
  | 'sand'
  | 'gold'
  | 'fire'
  | 'blood'
  | 'ember'
  | 'rose'
  | 'dusk'
  | 'grave'
  | 'arcane'
  | 'night'
  | 'storm'
  | 'ice'
  | 'sea'
  | 'mint'
  | 'forest'
  | 'swamp'
  | 'earth'
  | 'steel'
  | 'shadow';

export type Light =
  'disc' | 'band' | 'fall' | 'rush' | 'swirl' | 'rings' | 'split' | 'spot' | 'moon' | 'diamond';

export type Skyline =
  | 'none'
  | 'ground'
  | 'pines'
  | 'peaks'
  | 'castle'
  | 'graves'
  | 'cave'
  | 'waves'
  | 'clouds'
  | 'camp';

export type Hue =
  | 'red'
  | 'orange'
  | 'gold'
  | 'venom'
  | 'green'
  | 'teal'
  | 'ice'
  | 'blue'
  | 'violet'
  | 'pink'
  | 'white'
  | 'bone'
  | 'steel'
  | 'wood'
  | 'dark';

export type Pose =
  | 'stand'
  | 'swing'
  | 'windUp'
  | 'raise'
  | 'spin'
  | 'thrust'
  | 'guard'
  | 'aim'
  | 'aimHigh'
  | 'loose'
  | 'cast'
  | 'throw'
  | 'dash'
  | 'sneak'
  | 'leap'
  | 'fly'
  | 'roar'
  | 'focus'
  | 'hurt'
  | 'cower';

export type FoeState =
  | 'standing'
  | 'charging'
  | 'attacking'
  | 'fleeing'
  | 'struck'
  | 'dead'
  | 'dazed'
  | 'frozen'
  | 'poisoned'
  | 'scorched'
  | 'shocked'
  | 'cursed'
  | 'shadow';

export type Thing =
  | 'sword'
  | 'runeSword'
  | 'greatsword'
  | 'dagger'
  | 'scimitar'
  | 'axe'
  | 'hammer'
  | 'spear'
  | 'bow'
  | 'crossbow'
  | 'arrow'
  | 'staff'
  | 'shield'
  | 'buckler'
  | 'wagon'
  | 'wreck'
  | 'wheel'
  | 'barrel'
  | 'chest'
  | 'skull'
  | 'gem'
  | 'boulder'
  | 'flag';

/** Drawn about one point. */
export type Effect =
  | 'slash'
  | 'crossSlash'
  | 'claws'
  | 'spin'
  | 'burst'
  | 'explosion'
  | 'shockwave'
  | 'cracks'
  | 'debris'
  | 'flames'
  | 'aura'
  | 'spikes'
  | 'poison'
  | 'smoke'
  | 'dome'
  | 'pillar'
  | 'ward'
  | 'runes'
  | 'vortex'
  | 'wind'
  | 'shout'
  | 'crosshair'
  | 'web'
  | 'thorns'
  | 'lurker'
  | 'arrowRain'
  | 'starfall'
  | 'sparkles'
  | 'snow'
  | 'healing'
  | 'rising'
  | 'falling'
  | 'drops'
  | 'coins'
  | 'cards'
  | 'leaves'
  | 'skulls';

/** Drawn from one point to another. */
export type Trail =
  | 'arrow'
  | 'arrows'
  | 'knives'
  | 'cut'
  | 'streaks'
  | 'lightning'
  | 'fireball'
  | 'meteor'
  | 'orb'
  | 'ray'
  | 'iceCone'
  | 'breath'
  | 'wave'
  | 'chain'
  | 'lob'
  | 'drain';

export type Position = readonly [x: number, y: number];

export interface Placing {
  /** 1 is the usual size for its kind. */
  readonly size?: number;
  /** Degrees clockwise. */
  readonly turn?: number;
  /** Mirrors it. Heroes and enemies face the middle unless flipped. */
  readonly flip?: boolean;
  /** Spills over the frame, on an epic, forged or duo card. */
  readonly out?: boolean;
}

export interface Coloured extends Placing {
  readonly hue?: Hue;
}

export interface HeroStyle extends Coloured {
  /** The card's owner, a duo's partner, or else any hero of the class or job with this id. */
  readonly who?: string;
  /** Leaves afterimages of this colour. */
  readonly echo?: Hue;
}

export interface Backdrop {
  readonly tone: Tone;
  readonly light: Light;
  readonly skyline: Skyline;
  /** Where the light is centred. */
  readonly at: Position;
}

export type Layer = { readonly at: Position } & (
  | ({ readonly part: 'hero'; readonly name: Pose } & HeroStyle)
  | ({ readonly part: 'foe'; readonly name: string; readonly state: FoeState } & Placing)
  | ({ readonly part: 'thing'; readonly name: Thing } & Coloured)
  | ({ readonly part: 'item' | 'tower' | 'soldier' | 'module'; readonly name: string } & Placing)
  | ({ readonly part: 'icon'; readonly name: string; readonly glyph: string } & Coloured)
  | ({ readonly part: 'effect'; readonly name: Effect } & Coloured)
  | ({ readonly part: 'trail'; readonly name: Trail; readonly to: Position } & Coloured)
);

/** A backdrop, then its layers from back to front. */
export type Picture = readonly [Backdrop, ...Layer[]];
