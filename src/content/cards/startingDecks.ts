function deckOf(strike: string, guard: string, special: string): readonly string[] {
  return [...Array<string>(5).fill(strike), ...Array<string>(4).fill(guard), special];
}

export const STARTING_DECKS: Record<
  'warrior' | 'archer' | 'magician' | 'assassin',
  readonly string[]
> = {
  warrior: deckOf('PowerStrike', 'IronBody', 'ShieldBash'),
  archer: deckOf('ArrowShot', 'Sidestep', 'MarkedShot'),
  magician: deckOf('EnergyBolt', 'MagicGuard', 'MagicClaw'),
  assassin: deckOf('Stab', 'Parry', 'PoisonedBlade'),
};
