import { phrase, type Phrase } from '../../../rules/core/phrase';
import type { FieldScene } from '../../../scene/field';
import type { SceneEvent } from '../../../scene/fieldEvents';

export interface Announcement {
  readonly words: Phrase;
  readonly isAlarm: boolean;
}

function alarm(key: string, enemyId?: string): Announcement {
  const values = enemyId === undefined ? undefined : { name: phrase(`enemy.${enemyId}.name`) };
  return { words: phrase(`hud.banner.${key}`, values), isAlarm: true };
}

/** The banner that an event calls for, if any. */
export function announcementOf(scene: FieldScene, event: SceneEvent): Announcement | undefined {
  switch (event.type) {
    case 'waveStarted': {
      const wave = event.waveIndex + 1;
      const key = wave === scene.waveCount ? 'lastWave' : 'wave';
      return { words: phrase(`hud.banner.${key}`, { wave }), isAlarm: false };
    }
    case 'spawned': {
      const enemy = scene.units.get(event.unitId);
      // In its arena a boss has a scene instead.
      return enemy && scene.isBoss(enemy) && !scene.bossFight?.()
        ? alarm('boss', event.enemyId)
        : undefined;
    }
    case 'bossPhase': {
      const boss = scene.units.get(event.unitId);
      return boss?.kind === 'enemy' ? alarm('bossPhase', boss.defId) : undefined;
    }
    case 'ambushSprung':
      return alarm('ambush');
    case 'roadOpened':
      return { words: phrase(`escort.opened.${event.stop}`), isAlarm: false };
    case 'pursuitBegan':
      return alarm('pursuit');
    case 'dareSettled':
      return {
        words: phrase(`dares.status.${event.isWon ? 'won' : 'lost'}`),
        isAlarm: !event.isWon,
      };
    case 'waveEnraged':
      return alarm('enraged');
    default:
      return undefined;
  }
}
