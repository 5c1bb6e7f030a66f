import type { Battle } from '../../../rules/battle/battle';
import type { BattleEvent } from '../../../rules/battle/events';
import { phrase, type Phrase } from '../../../rules/core/phrase';
import { lookup } from '../../../rules/core/table';

export interface Announcement {
  readonly words: Phrase;
  readonly isAlarm: boolean;
}

function alarm(key: string, enemyId?: string): Announcement {
  const values = enemyId === undefined ? undefined : { name: phrase(`enemy.${enemyId}.name`) };
  return { words: phrase(`hud.banner.${key}`, values), isAlarm: true };
}

/** The banner that an event calls for, if any. */
export function announcementOf(battle: Battle, event: BattleEvent): Announcement | undefined {
  switch (event.type) {
    case 'waveStarted': {
      const wave = event.waveIndex + 1;
      const key = wave === battle.setup.waves.length ? 'lastWave' : 'wave';
      return { words: phrase(`hud.banner.${key}`, { wave }), isAlarm: false };
    }
    case 'spawned': {
      const { boss } = lookup(battle.catalogue.enemies, event.enemyId);
      return boss ? alarm('boss', event.enemyId) : undefined;
    }
    case 'bossPhase': {
      const boss = battle.units.get(event.unitId);
      return boss?.kind === 'enemy' ? alarm('bossPhase', boss.defId) : undefined;
    }
    case 'waveEnraged':
      return alarm('enraged');
    default:
      return undefined;
  }
}
