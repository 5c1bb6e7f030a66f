import { faceOf, plainCard } from '../../cards/card';
import { chooseCard, isOffered } from '../../cards/choosing';
import { discardCard } from '../../cards/dealer';
import { hasKeyword, isBurden } from '../../cards/keywords';
import { cardInHand, displacedByGift, giveToHand } from '../../cards/piles';
import { canAfford, playCard } from '../../cards/playCard';
import { distanceSquared } from '../../core/geometry';
import { raisedBy } from '../../core/numbers';
import { announce, enqueue } from '../../effects/queue';
import type { Origin } from '../../effects/vocabulary';
import { outfit } from '../actors/towers';
import { takeId, type Battle } from '../battle';
import { gripOnCard } from '../bosses/fight';
import { casterOf, duoRefusal, partnerFor } from '../cardTable';
import { ticksOf } from '../clock';
import { refreshUnit } from '../combat/refresh';
import type { SkillDef } from '../definitions';
import type { Pick } from '../events';
import { lightAll } from '../features/blasts';
import { changeGold, leaderOf, partyBonus, partyPerks } from '../party';
import { closeShape, openShape } from '../shapes/landShape';
import { fixedAimOf, skillOf } from '../skills';
import { positionOf } from '../units';
import { featuresLitBy, resolveAim } from './aiming';
import { featuresLitByCard, fieldFaceOf, resolveCardAim } from './cardAim';
import { copyWithTowers } from './cardEchoes';
import type { OrderRules } from './orderRule';

export function cooldownTicksOf(battle: Battle, skill: SkillDef): number {
  return raisedBy(ticksOf(skill.cooldown), -partyBonus(battle, 'spellHaste'));
}

/** For a relic that is picked between waves, the fight starts now. */
function startRelic(battle: Battle, id: string): void {
  const source = leaderOf(battle);
  if (!source) return;
  const own = battle.listeners('fightStart', source).filter(({ origin }) => origin.id === id);
  announce(battle, 'fightStart', { source }, own);
}

function gainRelic(battle: Battle, relicId: string): void {
  const { state } = battle;
  state.relics.push(relicId);
  battle.party = partyPerks(battle.catalogue, state.relics, battle.setup.boons);
  for (const hero of state.heroes) refreshUnit(battle, hero);
  for (const tower of state.towers) outfit(battle, tower);
  startRelic(battle, relicId);
}

function takePick(battle: Battle, pick: Pick): void {
  const { state } = battle;
  state.picksTaken.push(pick);
  if (pick.kind === 'relic') return gainRelic(battle, pick.relic_id);
  const owner = state.heroes.find(({ hero }) => hero.hero_id === pick.hero_id);
  const card = { id: takeId(battle), ...plainCard(pick.card_id) };
  const displaced = displacedByGift(state.piles);
  if (displaced) battle.emit({ type: 'cardDisplaced', card: displaced });
  giveToHand(state.piles, { ...card, ownerId: owner?.id ?? null });
}

export const CARD_ORDERS: OrderRules<'playCard' | 'discard' | 'chooseCard' | 'pick' | 'cast'> = {
  playCard(battle, command) {
    const { piles } = battle.state;
    const card = cardInHand(piles, command.pileCardId);
    if (!card) return 'notInHand';
    if (gripOnCard(battle, card)) return 'cardHeld';
    const face = fieldFaceOf(battle, card);
    if (hasKeyword(face, 'unplayable')) return 'unplayable';
    const apart = duoRefusal(battle, face);
    if (apart) return apart;
    if (!canAfford(piles, face)) return 'notEnoughEnergy';
    const aim = resolveCardAim(battle, casterOf(battle, card.ownerId), face, command);
    if (typeof aim === 'string') return aim;
    return () => {
      const aimed = { targetId: (aim.target ?? aim.ally)?.id ?? null, at: aim.point ?? null };
      battle.emit({ type: 'cardPlayed', cardId: face.id, sourceId: aim.source.id, ...aimed });
      const partner = partnerFor(battle, face);
      if (partner) battle.emit({ type: 'partnerJoined', unitId: partner.id });
      lightAll(featuresLitByCard(battle, face, aim));
      const from = positionOf(aim.source);
      openShape(battle, face, aim);
      const wasCarried = distanceSquared(from, aim.source) > 0;
      const cast = playCard(battle, battle.dealer, { card, face, aim: { ...aim, partner } });
      closeShape(battle, face, aim, cast.boosts ?? []);
      // After the card, so that what an arrival sets off cannot change the figures that it showed.
      if (wasCarried) announce(battle, 'arrive', { source: aim.source });
      copyWithTowers(battle, face, aim.source);
      if (distanceSquared(from, aim.source) > 0) battle.cards.draw(battle.rule('travelDraw'));
    };
  },
  discard(battle, { pileCardId }) {
    const card = cardInHand(battle.state.piles, pileCardId);
    if (!card) return 'notInHand';
    const grip = gripOnCard(battle, card);
    if (grip === 'freeze') return 'cardHeld';
    // A boss's thorns can always be thrown away, whatever they grew on.
    if (!grip && isBurden(faceOf(battle.catalogue.cards, card))) return 'cardClings';
    return () => {
      discardCard(battle.dealer, card);
      battle.emit({ type: 'cardDiscarded', cardId: card.card_id });
    };
  },
  chooseCard(battle, { pileCardId }) {
    if (!isOffered(battle.state.piles, pileCardId)) return 'notOffered';
    return () => chooseCard(battle.dealer, pileCardId);
  },
  pick(battle, { offer }) {
    if (!battle.state.pick) return 'noPickOpen';
    const pick = offer === null ? null : battle.state.pick.offers[offer];
    if (pick === undefined) return 'notOffered';
    return () => {
      battle.state.pick = null;
      if (pick) takePick(battle, pick);
      else changeGold(battle, battle.rule('skippedPickGold'), 'effect');
      battle.emit({ type: 'picked', pick });
    };
  },
  cast(battle, command) {
    const slot = battle.state.skills.find(({ skillId }) => skillId === command.skillId);
    if (!slot) return 'notOffered';
    const source = casterOf(battle, slot.casterId);
    if (source.hp === 0) return 'heroDown';
    if (slot.ticksLeft > 0) return 'onCooldown';
    if (battle.state.phase !== 'waveRunning') return 'noTarget';
    const skill = skillOf(battle, slot.skillId);
    const point = fixedAimOf(battle, skill.id);
    const aim = resolveAim(battle, source, skill.effects, point ? { point } : command);
    if (typeof aim === 'string') return aim;
    return () => {
      const origin: Origin = { kind: source.kind === 'hero' ? 'skill' : 'spell', id: skill.id };
      const at = aim.point ?? null;
      slot.ticksLeft = cooldownTicksOf(battle, skill);
      battle.emit({ type: 'skillCast', skillId: skill.id, origin, sourceId: source.id, at });
      lightAll(featuresLitBy(battle, skill.effects, aim));
      enqueue(battle, skill.effects, { ...aim, origin });
    };
  },
};
