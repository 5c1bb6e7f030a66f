import { valuesAt } from '../content/valuesAt';
import { membersOf } from '../rules/battle/packs/pack';
import type { Catalogue } from '../rules/catalogue';
import { arenaOf } from '../rules/expedition/bossBattles';
import { effectsOf } from '../rules/expedition/eventCast';
import { approachesOf } from '../rules/frontier/unlocking';

type TableName = {
  [Name in keyof Catalogue]: Catalogue[Name] extends Readonly<Record<string, { id: string }>>
    ? Name
    : never;
}[keyof Catalogue];

/** `table/id`, or `start` for what a new game has from the outset. */
type PieceId = string;

/** `from` names `to`. One that `leads` also brings `to` into play. */
interface Reference {
  from: PieceId;
  to: PieceId;
  leads: boolean;
}

function entriesOf<Name extends TableName>(
  catalogue: Catalogue,
  name: Name,
): Catalogue[Name][string][] {
  return Object.values(catalogue[name]) as Catalogue[Name][string][];
}

type Link = (from: PieceId, table: TableName, ids: readonly string[], leads?: boolean) => void;

/** What a new game has, or can be offered by chance. */
function linkStart(catalogue: Catalogue, link: Link): void {
  function start<Name extends TableName>(
    table: Name,
    isOffered: (entry: Catalogue[Name][string]) => boolean = () => true,
  ): void {
    link(
      'start',
      table,
      entriesOf(catalogue, table)
        .filter(isOffered)
        .map(({ id }) => id),
    );
  }
  const { chapters, expeditionTuning, frontierTuning, trialsTuning } = catalogue;
  const { cardRarity, relicRarity } = expeditionTuning.rewards;

  start('races');
  start('classes');
  start('mutations');
  start('modules');
  start('dares');
  start('waysides');
  start('deeds');
  start('oaths');
  start('boons');
  start('hardships');
  start('commissions');
  start('feats');
  start('scars', ({ fromFalling }) => fromFalling === true);
  link('start', 'cards', valuesAt(catalogue.waysides, 'card_id'));
  start('packs', ({ land }) => chapters.some((chapter) => chapter.land === land));
  start('starUpgrades');
  start('towers', ({ level }) => level === 1);
  start('events', ({ weight }) => weight > 0);
  start('potions', ({ rarity }) => catalogue.potionTuning.rarity[rarity] > 0);
  start('relics', ({ rarity }) => relicRarity[rarity] > 0);
  start(
    'cards',
    ({ owner, rarity, comesFrom }) => owner === null && !comesFrom && cardRarity[rarity] > 0,
  );
  start('items', ({ rarity }) => chapters.some(({ itemRarity }) => itemRarity[rarity] > 0));
  start('stages', ({ unlock }) => approachesOf(unlock).length === 0);
  start(
    'encounters',
    ({ tier, masterOf }) =>
      masterOf !== undefined ||
      trialsTuning.ladder.some((rung) => rung.ways.some((way) => way.tier === tier)),
  );
  link('start', 'items', expeditionTuning.startingItems);
  link('start', 'cards', expeditionTuning.tactics);
  link('start', 'skills', frontierTuning.spells);
  link('start', 'enemies', valuesAt(catalogue.battleTuning.errands, 'enemyId'));
  link('start', 'enemies', valuesAt(catalogue.battleTuning.escort, 'enemyId'));
  link('start', 'soldiers', valuesAt(catalogue.battleTuning.errands, 'soldierId'));
  link('start', 'races', valuesAt([expeditionTuning, frontierTuning], 'race_id'));
  link('start', 'classes', valuesAt([expeditionTuning, frontierTuning], 'class_id'));
}

function linkChapters(catalogue: Catalogue, link: Link): void {
  for (const {
    maps,
    mapsByKind = {},
    roster,
    encounters,
    midBosses,
    finalBosses,
  } of catalogue.chapters) {
    const fights = [...encounters, ...midBosses, ...finalBosses];
    link('start', 'maps', [...maps, ...Object.values(mapsByKind).flat()]);
    link(
      'start',
      'maps',
      [...midBosses, ...finalBosses].map(({ boss }) => arenaOf(boss)),
    );
    link('start', 'enemies', [
      ...roster,
      ...fights.flatMap(({ leaders, escorts, boss }) => [
        ...leaders,
        ...escorts,
        ...(boss ? [boss] : []),
      ]),
    ]);
  }
}

function linkEvents(catalogue: Catalogue, link: Link): void {
  for (const { id, choices, sequelTo } of entriesOf(catalogue, 'events')) {
    const from = `events/${id}`;
    link(from, 'events', sequelTo ? [sequelTo] : [], false);
    link(from, 'encounters', valuesAt(choices, 'encounterId'));
    for (const key of choices.flatMap(({ keys = [] }) => keys)) {
      link(from, `${key.kind}s`, [key.id], false);
    }
    for (const effect of choices.flatMap(effectsOf)) {
      if (!('id' in effect)) continue;
      link(from, effect.kind === 'curse' ? 'cards' : `${effect.kind}s`, [effect.id]);
    }
  }
}

function linkHeroes(catalogue: Catalogue, link: Link): void {
  for (const { id, card } of entriesOf(catalogue, 'races')) link(`races/${id}`, 'cards', [card]);
  for (const { id, startingDeck } of entriesOf(catalogue, 'classes')) {
    link(`classes/${id}`, 'cards', startingDeck);
    link(`classes/${id}`, 'skillSets', [id]);
  }
  for (const { id, classId, signatureCard } of entriesOf(catalogue, 'jobs')) {
    link(`jobs/${id}`, 'classes', [classId], false);
    link(`classes/${classId}`, 'jobs', [id]);
    link(`jobs/${id}`, 'cards', [signatureCard]);
  }
  for (const { id, owner } of entriesOf(catalogue, 'cards')) {
    if (owner === null) continue;
    const table = owner in catalogue.jobs ? 'jobs' : 'classes';
    link(`cards/${id}`, table, [owner], false);
    link(`${table}/${owner}`, 'cards', [id]);
  }
}

function linkStages(catalogue: Catalogue, link: Link): void {
  for (const { id, unlock } of entriesOf(catalogue, 'stages')) {
    link(`stages/${id}`, 'stages', approachesOf(unlock), false);
    for (const before of approachesOf(unlock)) link(`stages/${before}`, 'stages', [id]);
    link(`stages/${id}`, 'stageBattles', [id]);
    link(`stages/${id}`, 'maps', [id]);
    link(`stages/${id}`, 'endlessFields', id in catalogue.endlessFields ? [id] : []);
  }
  for (const { id, waves } of entriesOf(catalogue, 'stageBattles')) {
    link(
      `stageBattles/${id}`,
      'mutations',
      waves.flatMap(({ mutations }) => mutations),
    );
  }
}

/** Pieces that name others in a field of their own. */
function linkOwners(catalogue: Catalogue, link: Link): void {
  for (const { id, traits } of entriesOf(catalogue, 'deeds')) link(`deeds/${id}`, 'traits', traits);
  for (const pack of entriesOf(catalogue, 'packs'))
    link(`packs/${pack.id}`, 'enemies', membersOf(pack));
  for (const { id, powers } of entriesOf(catalogue, 'enemies'))
    link(`enemies/${id}`, 'showdowns', powers.length > 0 ? [id] : []);
  for (const { id, answer } of entriesOf(catalogue, 'mutations'))
    link(`mutations/${id}`, 'cards', [answer]);
  for (const { id, upgrades } of entriesOf(catalogue, 'towers'))
    link(`towers/${id}`, 'towers', upgrades);
  for (const { id, active, ultimate } of entriesOf(catalogue, 'skillSets'))
    link(`skillSets/${id}`, 'skills', [active, ultimate]);
  for (const { id, foes } of entriesOf(catalogue, 'encounters'))
    link(
      `encounters/${id}`,
      'duelFoes',
      foes.map((foe) => foe.id),
    );
}

/** What any piece's effects summon, add or cast. */
function linkEffects(catalogue: Catalogue, link: Link): void {
  for (const [piece, entry] of piecesOf(catalogue)) {
    const isDuelForm = piece.startsWith('duelFoes/');
    const inField = piece.startsWith('enemies/') ? { ...entry, duel: null } : entry;
    link(piece, isDuelForm ? 'duelFoes' : 'enemies', valuesAt(inField, 'enemyId'));
    link(piece, 'soldiers', valuesAt(entry, 'soldierId'));
    link(piece, 'cards', valuesAt(entry, 'cardId'));
    link(piece, 'skills', valuesAt(entry, 'skillId'));
  }
}

function referencesOf(catalogue: Catalogue): Reference[] {
  const references: Reference[] = [];
  const link: Link = (from, table, ids, leads = true) => {
    for (const id of ids) references.push({ from, to: `${table}/${id}`, leads });
  };
  linkStart(catalogue, link);
  linkChapters(catalogue, link);
  linkEvents(catalogue, link);
  linkHeroes(catalogue, link);
  linkStages(catalogue, link);
  linkOwners(catalogue, link);
  linkEffects(catalogue, link);
  return references;
}

/** Every entry of every table. */
function piecesOf(catalogue: Catalogue): Map<PieceId, object> {
  const tables = Object.entries(catalogue).filter(
    ([name, value]) => !name.endsWith('Tuning') && !Array.isArray(value),
  );
  return new Map(
    tables.flatMap(([name, table]) =>
      Object.entries(table).map(([id, entry]) => [`${name}/${id}`, entry as object]),
    ),
  );
}

export function danglingIds(catalogue: Catalogue): string[] {
  const pieces = piecesOf(catalogue);
  const dangling = referencesOf(catalogue).filter(({ to }) => !pieces.has(to));
  return dangling.map(({ from, to }) => `${from} names ${to}, which does not exist`);
}

export function unreachableContent(catalogue: Catalogue): string[] {
  const links = referencesOf(catalogue).filter(({ leads }) => leads);
  const reached = new Set(['start']);
  for (const piece of reached) {
    for (const { from, to } of links) if (from === piece) reached.add(to);
  }
  const unreached = [...piecesOf(catalogue).keys()].filter((piece) => !reached.has(piece));
  return unreached.map((piece) => `${piece} is never met in play`);
}
