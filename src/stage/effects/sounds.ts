import type { SoundId } from '../../audio/effects';
import { playSound } from '../../audio/sound';
import type { FieldScene } from '../../scene/field';
import type { SceneEvent } from '../../scene/fieldEvents';
import { familyOfCast } from './cardStrikes';
import { heavyBlowsOf, isKeg, isWreck } from './heavyBlows';
import { TIDINGS } from './tidings';

const PLAIN_SOUNDS: Partial<Record<SceneEvent['type'], SoundId>> = {
  waveEnraged: 'warning',
  ambushSprung: 'warning',
  roadOpened: 'build',
  pursuitBegan: 'warning',
  bossPhase: 'warning',
  powerUsed: 'warning',
  gripBit: 'wagonHit',
  gripReleased: 'crit',
  bossFell: 'explosion',
  calledEarly: 'coin',
  itemBought: 'coin',
  towerSold: 'coin',
  robbed: 'coin',
  guardBroken: 'guardBreak',
  baseHurt: 'wagonHit',
  slain: 'crit',
  blinked: 'magic',
  ordered: 'click',
  rallied: 'click',
  levelledUp: 'levelUp',
  deedReached: 'star',
  heroReturned: 'levelUp',
  heroDown: 'heroDown',
  blockGained: 'block',
  cardDiscarded: 'card',
  rerolled: 'card',
  turnStarted: 'card',
  towerBuilt: 'build',
  towerUpgraded: 'build',
  abilityBought: 'build',
  moduleJammed: 'refuse',
};

/** The rest are heard through what they do. */
const MODULE_SOUNDS: Readonly<Record<string, SoundId>> = {
  ballista: 'shoot',
  mortar: 'shoot',
  storm_rod: 'magic',
  bell: 'star',
  windmill: 'card',
  forge: 'build',
  toll_chest: 'coin',
  ram: 'crit',
  boiler: 'explosion',
};

const MISSILES = ['arrow', 'broadhead', 'bolt', 'dart', 'bullet', 'thorn', 'shell'];
const LOUD_BURSTS = ['shell', 'meteor', 'fire', 'quake'];

/** Lesser enemies mark the ground too often for each to sound the alarm. */
function isFromBoss(scene: FieldScene, sourceId: number): boolean {
  const source = scene.units.get(sourceId);
  return source !== undefined && scene.isBoss(source);
}

function soundOf(scene: FieldScene, event: SceneEvent): SoundId | undefined {
  switch (event.type) {
    case 'cardPlayed':
    case 'skillCast':
    case 'potionUsed':
      return familyOfCast(event);
    case 'enemyKilled':
      return isWreck(scene, event) ? 'wreck' : 'kill';
    case 'damaged':
      if (event.kind === 'poison') return undefined;
      return event.critical ? 'crit' : 'hit';
    case 'healed':
      return event.amount > 0 && scene.units.get(event.targetId)?.kind === 'hero'
        ? 'heal'
        : undefined;
    case 'attacked':
      if (event.shot === null) return undefined;
      return MISSILES.includes(event.shot) ? 'shoot' : 'magic';
    case 'burst':
      if (isKeg(scene, event)) return 'keg';
      return LOUD_BURSTS.includes(event.look) ? 'explosion' : undefined;
    case 'telegraphed':
      return isFromBoss(scene, event.sourceId) ? 'warning' : undefined;
    case 'dareSettled':
      return event.isWon ? 'dareWon' : 'refuse';
    case 'moduleActed':
      return MODULE_SOUNDS[event.moduleId];
    case 'waveStarted':
      return event.boss ? 'warning' : 'waveStart';
    case 'errandNews':
      return TIDINGS[event.tidings].sound;
    case 'finished':
      return event.victory ? 'victory' : 'defeat';
    default:
      return PLAIN_SOUNDS[event.type];
  }
}

/** A card has a sound of its own, which these would muddy. */
const DROWNED_BY_CARDS: readonly SoundId[] = ['hit', 'block', 'heal'];

/** Each sound once, however many of the events call for it. */
export function playSoundsOf(scene: FieldScene, events: readonly SceneEvent[]): void {
  const sounds = new Set<SoundId | undefined>();
  for (const event of events) sounds.add(soundOf(scene, event));
  if (events.some(({ type }) => type === 'cardPlayed')) {
    for (const sound of DROWNED_BY_CARDS) sounds.delete(sound);
  }
  if (heavyBlowsOf(scene, events).length > 0) sounds.add('heavyBlow');
  for (const sound of sounds) if (sound) playSound(sound);
}
