// How an item looks on a figure. Each name is drawn under src/art/heroes/gear.

type Colour = `#${string}`;

export type WeaponShape =
  | 'sword'
  | 'rapier'
  | 'fang'
  | 'axe'
  | 'hammer'
  | 'scythe'
  | 'pan'
  | 'bow'
  | 'crossbow'
  | 'crook'
  | 'censer'
  | 'bell'
  | 'book'
  | 'targe';

export type WeaponOrnament = 'flames' | 'lightning' | 'drips' | 'fumes' | 'glints';

export type ArmourShape =
  | 'vest'
  | 'mail'
  | 'plate'
  | 'scales'
  | 'robe'
  | 'hide'
  | 'barrel'
  | 'quills'
  | 'apron'
  | 'toad'
  | 'harness'
  | 'coat'
  | 'motley'
  | 'uniform';

export type ArmourOrnament = 'thorns' | 'sun' | 'skull' | 'wheel' | 'medal';

export type BootOrnament =
  | 'patch'
  | 'plates'
  | 'ball'
  | 'ears'
  | 'straps'
  | 'wings'
  | 'muck'
  | 'blade'
  | 'claws'
  | 'roots'
  | 'cracks'
  | 'curl'
  | 'spur'
  | 'cloud';

export interface Dyes {
  readonly colour: Colour;
  readonly trim: Colour;
}

export interface WeaponLook extends Dyes {
  readonly shape: WeaponShape;
  readonly ornament?: WeaponOrnament;
}

export interface ArmourLook extends Dyes {
  readonly shape: ArmourShape;
  readonly ornament?: ArmourOrnament;
}

export interface BootLook extends Dyes {
  readonly ornament: BootOrnament;
}

export interface ItemLooks {
  readonly WEAPON: WeaponLook;
  readonly ARMOR: ArmourLook;
  readonly BOOTS: BootLook;
}
