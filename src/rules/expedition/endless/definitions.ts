import type { Perks } from '../../effects/vocabulary';

/** What one chapter of the endless road adds, for as long as the party walks. */
export interface HardshipDef {
  readonly id: string;
  /** Held by the party. */
  readonly perks?: Perks;
  /** Every wave carries it. */
  readonly mutation?: string;
  /** Percentages added to enemies' figures. `threat` is the size of a wave. */
  readonly foes?: Readonly<Partial<Record<'threat' | 'hp' | 'bossHp' | 'damage', number>>>;
  /** Whether it is offered again once there are too few new ones. Its figures add up. */
  readonly repeats?: boolean;
}

export interface EndlessRoad {
  /** How often each has been taken. */
  hardships: Record<string, number>;
  /** Those of the chapters that the history's route has let go of. */
  bosses_beaten: number;
}
