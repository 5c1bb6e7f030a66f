import { enemyFigure } from '../../../art/enemies/enemyFigure';
import { powerArt } from '../../../art/enemies/powerArt';
import { STAT_ICONS } from '../../../art/icons/battleIcons';
import { ICONS } from '../../../art/icons/icons';
import { mutationArt } from '../../../art/mutations/mutationArt';
import type { Catalogue } from '../../../rules/catalogue';
import type { EnemyDef } from '../../../rules/battle/definitions';
import { TILE_PIXELS } from '../../../rules/core/geometry';
import { phrase, type Phrase } from '../../../rules/core/phrase';
import { find } from '../../../rules/core/table';
import type { DuelFoeDef, Move } from '../../../rules/duel/definitions';
import { describeOperations, describePerks, printedReader } from '../../../rules/effects/describe';
import { DUEL_WORDING } from '../../../rules/effects/sharedOperations';
import type { Translator } from '../../../text/translator';
import { operationsTextOf, powerTextOf, perksTextOf } from '../../cards/wording';
import { arenaPerksOf, foePerksOf } from '../../enemies/foeWording';
import type { Entry, EntryFigure, Form, Passage } from '../entry';
import { describeSummons, describeTrick } from '../../../rules/duel/trickNotes';
import type { Trick } from '../../../rules/duel/trickDefinitions';

function figuresOf({ t }: Translator, def: EnemyDef): EntryFigure[] {
  const rows = [
    ['speed', (def.speed / TILE_PIXELS).toFixed(1)],
    ['damage', `${def.damage} ${t(`sheet.damageType.${def.damageType}`)}`],
    ['rate', def.attacksPerSecond.toFixed(1)],
    ['armour', `${def.armour}%`],
    ['magicArmour', `${def.magicArmour}%`],
    ['range', (def.attackRange / TILE_PIXELS).toFixed(1)],
  ] as const;
  return [
    { label: t('sheet.hp'), value: def.hp, icon: ICONS.heart },
    ...rows.map(([stat, value]) => ({
      label: t(`hud.foe.${stat}`),
      value,
      icon: STAT_ICONS[stat],
    })),
    { label: t('codex.bounty'), value: def.gold, icon: ICONS.coin },
  ];
}

function powerPassagesOf({ name }: Translator, { powers }: EnemyDef): Passage[] {
  return powers.map((power) => ({
    heading: name('bossPower', power.id),
    icon: powerArt(power.id),
    effects: [...powerTextOf(power), phrase(`bossPower.${power.id}.description`)],
  }));
}

/** A boss uses its triggers only in Frontier. */
function frontierPassageOf({ t }: Translator, def: EnemyDef): Passage {
  const effects = [def, ...def.phases].flatMap(({ perks: { triggers } }) =>
    perksTextOf({ triggers }),
  );
  return { heading: t('bossScene.inFrontier'), effects };
}

function fieldFormOf(text: Translator, def: EnemyDef): Form {
  const { t } = text;
  return {
    hostName: 'field',
    figures: figuresOf(text, def),
    note: t('codex.fieldScaled'),
    passages: [
      ...powerPassagesOf(text, def),
      { heading: t('hud.foe.perks'), effects: def.boss ? arenaPerksOf(def) : foePerksOf(def) },
      ...def.phases.map(({ belowPercent, onEnter, perks }) => ({
        heading: t('codex.phase', { percent: belowPercent }),
        effects: [...operationsTextOf(onEnter), ...perksTextOf({ modifiers: perks.modifiers })],
      })),
      ...(def.boss ? [frontierPassageOf(text, def)] : []),
    ],
  };
}

const IN_DUEL = printedReader(DUEL_WORDING);

function moveTextOf(move: Move): Phrase[] {
  return move.flatMap((operation) =>
    operation.op === 'summon'
      ? describeSummons(operation.enemyId, operation.count)
      : describeOperations([operation], IN_DUEL),
  );
}

function tricksTextOf(tricks: readonly Trick[] = []): Phrase[] {
  return tricks.map((trick) => describeTrick(trick, moveTextOf));
}

function movesTextOf(moves: readonly Move[]): Phrase[] {
  return moves.map((move, index) => {
    const effects = move.length > 0 ? moveTextOf(move) : phrase('duel.waits');
    return phrase('codex.move', { number: index + 1, effects });
  });
}

/** Empty for an enemy that fights no duels. */
function duelFormsOf({ t }: Translator, def: DuelFoeDef | undefined): Form[] {
  if (!def) return [];
  const { hp, perks = {}, pattern, desperate = [] } = def;
  const passages = [
    {
      heading: t('hud.foe.perks'),
      effects: [...tricksTextOf(def.tricks), ...describePerks(perks, IN_DUEL)],
    },
    { heading: t('codex.moves'), effects: movesTextOf(pattern) },
    {
      heading: t('codex.desperateMoves'),
      effects: [...tricksTextOf(def.desperateTricks), ...movesTextOf(desperate)],
    },
  ];
  return [
    {
      hostName: 'duel',
      figures: [{ label: t('sheet.hp'), value: hp, icon: ICONS.heart }],
      passages,
    },
  ];
}

export function enemyEntries(catalogue: Catalogue, text: Translator): Entry[] {
  const { t, name, description } = text;
  return Object.values(catalogue.enemies).map((def) => ({
    key: `enemy.${def.id}`,
    group: name('enemyRole', def.role),
    name: name('enemy', def.id),
    tags: [name('enemyRole', def.role), ...(def.elite ? [t('codex.elite')] : [])],
    picture: () => ({
      drawing: enemyFigure(def.id).frames.idle[0],
      backdrop: def.boss ? '#c9362c' : '#5d7fa8',
    }),
    description: description('enemy', def.id),
    forms: [fieldFormOf(text, def), ...duelFormsOf(text, find(catalogue.duelFoes, def.id))],
  }));
}

export function mutationEntries(catalogue: Catalogue, { t, name }: Translator): Entry[] {
  return Object.values(catalogue.mutations).map(({ id, perks, answer }) => ({
    key: `mutation.${id}`,
    group: t('codex.chapter.mutations'),
    name: name('mutation', id),
    tags: [t('codex.mutation')],
    picture: () => ({ drawing: mutationArt(id), backdrop: '#5b3a78' }),
    passages: [{ heading: t('codex.effect'), effects: perksTextOf(perks) }],
    cards: [{ caption: t('codex.answer'), card: { card_id: answer, upgraded: false } }],
  }));
}
