import { SKILL_SETS, SKILLS } from '../../content/frontier/skills';
import { STAR_UPGRADES } from '../../content/frontier/starUpgrades';
import { drawnById } from '../kit/drawing';
import { drawIcon } from '../kit/namedGlyphs';

const PASSIVES = SKILL_SETS.map(({ passive }) => passive);

/** A spell, or a passive, active or ultimate skill. */
export const skillArt = drawnById('skill', [...SKILLS, ...PASSIVES], drawIcon);

export const starUpgradeArt = drawnById('star upgrade', STAR_UPGRADES, drawIcon);
