import type { SoundId } from '../../audio/effects';
import { playSound } from '../../audio/sound';
import type { Battle } from '../../rules/battle/battle';
import { isBoss } from '../../rules/battle/combat/qualities';
import type { BattleEvent } from '../../rules/battle/events';

const PLAIN_SOUNDS: Partial<Record<BattleEvent['type'], SoundId>> = {
  waveEnraged: 'warning',
  bossPhase: 'warning',
  calledEarly: 'coin',
  itemBought: 'coin',
  towerSold: 'coin',
  robbed: 'coin',
  enemyKilled: 'kill',
  baseHurt: 'wagonHit',
  slain: 'crit',
  blinked: 'magic',
  skillCast: 'magic',
  ordered: 'click',
  rallied: 'click',
  levelledUp: 'levelUp',
  heroReturned: 'levelUp',
  heroDown: 'heroDown',
  blockGained: 'block',
  cardPlayed: 'card',
  cardDiscarded: 'card',
  rerolled: 'card',
  turnStarted: 'card',
  towerBuilt: 'build',
  towerUpgraded: 'build',
  abilityBought: 'build',
};

const MISSILES = ['arrow', 'bullet', 'thorn', 'shell'];
const LOUD_BURSTS = ['shell', 'meteor', 'fire', 'quake'];

/** Lesser enemies mark the ground too often for each to sound the alarm. */
function isFromBoss(battle: Battle, sourceId: number): boolean {
  const source = battle.units.get(sourceId);
  return source !== undefined && isBoss(battle, source);
}

function soundOf(battle: Battle, event: BattleEvent): SoundId | undefined {
  switch (event.type) {
    case 'damaged':
      if (event.kind === 'poison') return undefined;
      return event.critical ? 'crit' : 'hit';
    case 'healed':
      return event.amount > 0 && battle.units.get(event.targetId)?.kind === 'hero'
        ? 'heal'
        : undefined;
    case 'attacked':
      if (event.shot === null) return undefined;
      return MISSILES.includes(event.shot) ? 'shoot' : 'magic';
    case 'burst':
      return LOUD_BURSTS.includes(event.look) ? 'explosion' : undefined;
    case 'telegraphed':
      return isFromBoss(battle, event.sourceId) ? 'warning' : undefined;
    case 'waveStarted':
      return event.boss ? 'warning' : 'waveStart';
    case 'finished':
      return event.victory ? 'victory' : 'defeat';
    default:
      return PLAIN_SOUNDS[event.type];
  }
}

/** Each sound once, however many of the events call for it. */
export function playSoundsOf(battle: Battle, events: readonly BattleEvent[]): void {
  const sounds = new Set<SoundId | undefined>();
  for (const event of events) sounds.add(soundOf(battle, event));
  for (const sound of sounds) if (sound) playSound(sound);
}
