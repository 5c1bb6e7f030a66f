import { FAMILY_TONES, familyOf } from '../../art/effects/families';
import { memoise } from '../../art/kit/drawing';
import { light } from '../../art/kit/palette';
import type { Family } from '../../content/pieces';
import { pixelOf, type Pixel } from '../../play/battle/camera';
import type { FieldScene } from '../../scene/field';
import type { SceneEvent, SceneEventOf } from '../../scene/fieldEvents';
import type { SceneUnit } from '../../scene/fieldUnits';
import { chestHeightOf } from '../paint/shots';
import type { LabelStyle } from '../sprites/stamps';
import type { Amount } from './hitTotals';
import { STYLES } from './looks';

/** In pixels. A giant's number stands by its shoulder, clear of its face and of the interface. */
const SHOULDER = { x: 66, y: -100 };
const ABOVE_BAR = 14;
/** Of full HP. A trickle of healing would put a number on every hero all the time. */
const LEAST_HEAL_SHARE = 0.02;
const BESIDE_WAGON = { x: -52, y: -14 };

const cardStyleOf = memoise((family: Family): LabelStyle => ({
  size: 27,
  colour: light(FAMILY_TONES[family].body, 0.3),
}));

function placeOver(unit: SceneUnit): Pixel {
  const { x, y } = pixelOf(unit);
  const rise = chestHeightOf(unit) * 1.8 + ABOVE_BAR;
  return rise > -SHOULDER.y ? { x: x + SHOULDER.x, y: y + SHOULDER.y } : { x, y: y - rise };
}

function damageOf(
  scene: FieldScene,
  hit: SceneEventOf<'damaged'>,
  hasCast: boolean,
): Amount | undefined {
  const { targetId, amount, blocked, critical } = hit;
  const target = scene.units.get(targetId);
  if (!target || target.kind === 'base' || amount + blocked === 0) return undefined;
  // Soldiers trade many small blows, whose numbers would bury the fight.
  if (target.kind === 'soldier' || scene.units.get(hit.sourceId)?.kind === 'soldier')
    return undefined;
  const at = placeOver(target);
  if (amount === 0) return { sort: 'blocked', targetId, amount: blocked, at, style: STYLES.block };
  if (target.side === 'party') return { sort: 'taken', targetId, amount, at, style: STYLES.wound };
  const family = hasCast ? familyOf(hit.origin) : undefined;
  const usual = hit.kind === 'poison' ? STYLES.poison : STYLES.hit;
  const plain = critical ? STYLES.critical : usual;
  const style = family ? cardStyleOf(family) : plain;
  return {
    sort: 'dealt',
    targetId,
    amount,
    at,
    style,
    isCards: family !== undefined,
    isCritical: critical,
  };
}

function amountOf(scene: FieldScene, event: SceneEvent, hasCast: boolean): Amount | undefined {
  if (event.type === 'damaged') return damageOf(scene, event, hasCast);
  if (event.type === 'healed' && event.amount > 0) {
    const { targetId, amount } = event;
    const target = scene.units.get(targetId);
    if (!target || amount < target.maxHp * LEAST_HEAL_SHARE) return undefined;
    return { sort: 'healed', targetId, amount, at: placeOver(target), style: STYLES.heal };
  }
  if (event.type !== 'baseHurt' || event.amount === 0 || !scene.hasWagon) return undefined;
  const { base } = scene.state;
  const { x, y } = pixelOf(base);
  const at = { x: x + BESIDE_WAGON.x, y: y + BESIDE_WAGON.y };
  const style = event.throughRift ? STYLES.rift : STYLES.wound;
  return { sort: 'wagon', targetId: base.id, amount: event.amount, at, style };
}

/** What these events add to the numbers on the field. */
export function amountsOf(scene: FieldScene, events: readonly SceneEvent[]): Amount[] {
  const hasCast = events.some(({ type }) => type === 'cardPlayed' || type === 'skillCast');
  return events
    .map((event) => amountOf(scene, event, hasCast))
    .filter((each) => each !== undefined);
}
