import { createContext } from 'react';
import { ICONS } from '../../art/icons/icons';
import type { Drawing } from '../../art/kit/drawing';
import { glyph } from '../../art/kit/glyph';
import eye from 'virtual:glyph/semi-closed-eye';
import type { Table } from '../../rules/core/table';
import type { Mark } from '../../rules/hall/marks';

/** What the player has done with each entry, by its key. */
export const MarksContext = createContext<Table<Mark>>({});

export const MARK_ICONS: Readonly<Record<Mark, Drawing>> = {
  met: glyph(eye),
  taken: ICONS.tick,
  won: ICONS.star,
};
