import brush from 'virtual:glyph/paint-brush';
import type { ComponentType } from 'react';
import { cupArt } from '../../art/hall/keepsakes';
import { ICONS } from '../../art/icons/icons';
import type { Drawing } from '../../art/kit/drawing';
import { glyph } from '../../art/kit/glyph';
import type { TextKey } from '../../text/translator';
import { FeatsTab } from './FeatsTab';
import { RecordsTab } from './RecordsTab';
import { LegendsTab } from './LegendsTab';
import { RunsTab } from './RunsTab';
import { WagonTab } from './WagonTab';

export interface HallTab {
  readonly id: string;
  readonly label: TextKey;
  readonly icon: Drawing;
  /** Fills the Hall's body, which is a column. */
  readonly Body: ComponentType;
}

export const HALL_TABS: readonly HallTab[] = [
  { id: 'runs', label: 'hall.tab.runs', icon: ICONS.flag, Body: RunsTab },
  { id: 'legends', label: 'legend.title', icon: ICONS.star, Body: LegendsTab },
  { id: 'records', label: 'hall.tab.records', icon: cupArt('expedition', true), Body: RecordsTab },
  { id: 'feats', label: 'hall.tab.feats', icon: ICONS.shield, Body: FeatsTab },
  { id: 'wagon', label: 'hall.tab.wagon', icon: glyph(brush), Body: WagonTab },
];
