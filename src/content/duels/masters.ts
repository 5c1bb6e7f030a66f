import type { DuelFoeDef, EncounterDef } from '../../rules/duel/definitions';
import { attack, damage, give } from '../cards/operations';
import { summon } from '../enemies/bossPatterns';
import type { Drawn, EnemyArt } from '../pieces';
import { composed, fuse, grudge, staggers } from './tricks';

/** No master loses more than this in a turn, so a trial lasts four turns or more. */
const PACE = composed(20);

/** Those who hold the job trials, and a master's apparition. They are never met in the field. */
export const MASTERS: readonly Drawn<DuelFoeDef, EnemyArt>[] = [
  // Take the flurry on the shield, then spend the grit that it earned.
  {
    id: 'warrior_master',
    art: { figure: 'warriorMaster' },
    hp: 80,
    boss: true,
    tricks: [PACE],
    pattern: [[attack(9, { hits: 4 })], [attack(13), give('vulnerable', 2, { to: 'self' })]],
    desperate: [[attack(10, { hits: 4 })], [attack(35), give('strength', 1)]],
    desperateTricks: [PACE, staggers(18)],
  },
  // Stay unhurt while she draws, then spoil her shot with a better one.
  {
    id: 'archer_master',
    art: { figure: 'archerMaster' },
    hp: 100,
    boss: true,
    tricks: [PACE, staggers(20), fuse(3, attack(66))],
    pattern: [[attack(29)], [attack(14, { hits: 2 })]],
    desperate: [[attack(37), give('strength', 1)]],
    desperateTricks: [PACE, staggers(20), fuse(2, attack(66))],
  },
  // His images fall to mana that overflows, and hit hard if they are left.
  {
    id: 'magician_master',
    art: { figure: 'magicianMaster' },
    hp: 80,
    boss: true,
    tricks: [PACE],
    pattern: [[summon('mirror_image', 2), attack(12)], [attack(24)], [attack(20), give('weak', 1)]],
    desperate: [[summon('mirror_image', 2), attack(15)], [attack(24)]],
    desperateTricks: [PACE, fuse(3, attack(22, { bonus: { per: 'foes', each: 15 } }))],
  },
  { id: 'mirror_image', art: { figure: 'mirrorImage' }, hp: 4, pattern: [[attack(13)]] },
  // She reads two cards of a kind, so they have to alternate.
  {
    id: 'assassin_master',
    art: { figure: 'assassinMaster' },
    hp: 90,
    boss: true,
    tricks: [PACE, grudge('repeat', damage(7))],
    pattern: [[attack(6, { hits: 2 })], [attack(11), give('poison', 2)]],
    desperate: [[attack(11), give('dodge', 1)], [attack(6, { hits: 3 })]],
    desperateTricks: [PACE, grudge('repeat', damage(7), give('strength', 1))],
  },
];

export const JOB_TRIALS: readonly EncounterDef[] = [
  'warrior',
  'archer',
  'magician',
  'assassin',
].map((classId) => ({
  id: `${classId}_trial`,
  tier: 'master',
  land: 'forest',
  masterOf: classId,
  foes: [{ id: `${classId}_master` }],
}));
