import type { ComponentType } from 'react';
import { ICONS } from '../../art/icons/icons';
import type { Drawing } from '../../art/kit/drawing';
import type { TextKey } from '../../text/translator';
import { RunsTab } from './RunsTab';

export interface HallTab {
  readonly id: string;
  readonly label: TextKey;
  readonly icon: Drawing;
  /** Fills the Hall's body, which is a column. */
  readonly Body: ComponentType;
}

export const HALL_TABS: readonly HallTab[] = [
  { id: 'runs', label: 'hall.tab.runs', icon: ICONS.flag, Body: RunsTab },
];
