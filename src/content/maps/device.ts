import type { Device } from '../../rules/battle/fieldMap';
import type { Tile } from '../../rules/core/geometry';

export function device(skillId: string, tile: Tile, aim: Tile = tile): Device {
  return { skillId, tile, aim };
}
