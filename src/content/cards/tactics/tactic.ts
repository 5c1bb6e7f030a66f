import type { Operation } from '../../../rules/effects/vocabulary';
import type { CardPiece } from '../../pieces';

/** A tactic whose upgrade changes one number, so that its effects are written once. */
interface Tactic extends Omit<CardPiece, 'owner' | 'effects' | 'upgrade'> {
  readonly values: readonly [plain: number, upgraded: number];
  readonly effects: (value: number) => Operation[];
}

export function tactic({ values: [plain, upgraded], effects, ...rest }: Tactic): CardPiece {
  return { ...rest, owner: null, effects: effects(plain), upgrade: { effects: effects(upgraded) } };
}
