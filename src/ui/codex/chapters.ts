import helm from 'virtual:glyph/visored-helm';
import gem from 'virtual:glyph/gem-pendant';
import wagon from 'virtual:glyph/old-wagon';
import laurels from 'virtual:glyph/laurel-crown';
import scroll from 'virtual:glyph/scroll-unfurled';
import spiral from 'virtual:glyph/dna1';
import tower from 'virtual:glyph/stone-tower';
import { BATTLE_ICONS } from '../../art/icons/battleIcons';
import { ICONS } from '../../art/icons/icons';
import { glyph } from '../../art/kit/glyph';
import { POTION_ICON } from '../../art/potions/potionArt';
import { cardEntries, keywordEntries } from './entries/cardEntries';
import { enemyEntries, mutationEntries } from './entries/enemyEntries';
import { heroEntries } from './entries/heroEntries';
import { itemEntries, relicEntries } from './entries/lootEntries';
import { moduleEntries } from './entries/moduleEntries';
import { potionEntries } from './entries/potionEntries';
import { renownEntries } from './entries/renownEntries';
import { statEntries } from './entries/statEntries';
import { towerEntries } from './entries/towerEntries';

export const CHAPTERS = [
  { id: 'cards', icon: BATTLE_ICONS.drawPile, entriesOf: cardEntries },
  { id: 'keywords', icon: glyph(scroll), entriesOf: keywordEntries },
  { id: 'relics', icon: glyph(gem), entriesOf: relicEntries },
  { id: 'potions', icon: POTION_ICON, entriesOf: potionEntries },
  { id: 'items', icon: ICONS.chest, entriesOf: itemEntries },
  { id: 'modules', icon: glyph(wagon), entriesOf: moduleEntries },
  { id: 'heroes', icon: glyph(helm), entriesOf: heroEntries },
  { id: 'deeds', icon: glyph(laurels), entriesOf: renownEntries },
  { id: 'stats', icon: ICONS.heart, entriesOf: statEntries },
  { id: 'towers', icon: glyph(tower), entriesOf: towerEntries },
  { id: 'enemies', icon: ICONS.skull, entriesOf: enemyEntries },
  { id: 'mutations', icon: glyph(spiral), entriesOf: mutationEntries },
] as const;
