import type { BattleCatalogue } from '../rules/battle/definitions';
import { FIELD_WORDING } from '../rules/battle/operations/fieldOperations';
import { faceOf, shapeKindOf, type CardFace } from '../rules/cards/card';
import { describeCard } from '../rules/cards/cardText';
import { hasKeyword, isBurden } from '../rules/cards/keywords';
import { describeShape } from '../rules/cards/shape';
import { lookup } from '../rules/core/table';
import type { Power } from '../rules/effects/combatant';
import { describePerks, printedReader } from '../rules/effects/describe';
import type { HostName, Reader } from '../rules/effects/operationRule';
import type { ScenePower } from '../scene/duel';
import type { CardFrame, Printed } from '../scene/printed';
import { waysOf } from '../rules/cards/forging';

export function describePowers(powers: readonly Power[], reader: Reader): ScenePower[] {
  return powers.map(({ origin, perks }) => ({ origin, effects: describePerks(perks, reader) }));
}

function frameOf(face: CardFace, classes: BattleCatalogue['classes']): CardFrame {
  if (isBurden(face)) return 'curse';
  if (face.comesFrom === 'forge') return 'forged';
  if (face.partner) return 'duo';
  const isStarter = Object.values(classes).some((each) => each.startingDeck.includes(face.id));
  return isStarter ? 'starter' : face.rarity;
}

export function printedIn(
  { cards, classes, jobs, relics, mutations }: BattleCatalogue,
  hostName: HostName = 'field',
): Printed {
  // Every operation is known here, since a tactic may be looked up during a duel.
  const reader = printedReader({ ...FIELD_WORDING, hostName });
  return {
    card(card) {
      const face = faceOf(cards, card);
      const { kind, cost, costsX, rarity, owner, partner, shape } = face;
      const isUnplayable = hasKeyword(face, 'unplayable');
      const hasShape = hostName === 'field' && !isUnplayable;
      return {
        kind,
        cost,
        costsX,
        rarity,
        isUnplayable,
        frame: frameOf(face, classes),
        classIds: [owner, partner].flatMap((id) => (id ? (jobs[id]?.classId ?? id) : [])),
        shape: hasShape ? shapeKindOf(face, reader.glossary) : undefined,
        shapeText: hasShape && shape ? describeShape(shape) : undefined,
        ways: waysOf(cards, face.id),
        effects: describeCard(face, reader),
      };
    },
    relic(id) {
      const { rarity, ofBoss, perks } = lookup(relics, id);
      return { rarity, ofBoss, effects: describePerks(perks, reader) };
    },
    mutation(id) {
      const { answer, perks } = lookup(mutations, id);
      return { answer, effects: describePerks(perks, reader) };
    },
  };
}
