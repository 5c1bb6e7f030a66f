import type { FeatDef } from '../../rules/hall/definitions';
import type { RunMode } from '../../rules/hall/finishedRun';
import type { Drawn } from '../pieces';
import type { BannerId, PaintId } from './liveries';

interface FeatRow extends Pick<FeatDef, 'id' | 'atLeast' | 'atMost'> {
  readonly glyph: string;
  readonly reward?: { readonly paint: PaintId } | { readonly banner: BannerId };
}

/** A feat's words quote its numbers by the names of their facts, as in `{{cards}}`. */
export function featsOf(mode: RunMode | null, rows: readonly FeatRow[]): Drawn<FeatDef>[] {
  return rows.map(({ glyph, ...feat }) => ({ ...feat, mode, art: { glyph, colour: '#ffd84a' } }));
}
