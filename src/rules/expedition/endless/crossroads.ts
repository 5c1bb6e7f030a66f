import { addCount } from '../../battle/kpi';
import { pickSome, shuffled, streamOf } from '../../core/random';
import { changesIn } from '../../effects/ruleChanges';
import { bossEncounterOf } from '../bossBattles';
import type { CommandRules } from '../commandRule';
import type { ChapterDef, ExpeditionCatalogue } from '../definitions';
import type { EventEffect } from '../eventDefinitions';
import { ruleOfEffect } from '../eventEffects';
import { enterChapter, freshChapter } from '../newExpedition';
import { heroesOf } from '../party';
import { required } from '../position';
import { ruleOnRoad } from '../roadRules';
import { ATTRIBUTES, type Expedition } from '../state';
import { openVisit } from '../visit';
import { hardshipsOf } from './chapters';
import type { HardshipDef } from './definitions';

/** One of the two ways on from a crossroads. */
export interface Road {
  /** Whose land, fields and enemies it has. */
  readonly chapter: ChapterDef;
  readonly bossId: string;
  readonly hardship: HardshipDef;
  /** Given as the party sets out on it. */
  readonly gifts: readonly EventEffect[];
}

const ROAD_COUNT = 2;

/** Whether this is a victory that the party may walk on from. A day's road ends with the day's. */
export function canWalkOn({ run_state: { pending, endless, daily } }: Expedition): boolean {
  return pending.kind === 'run_result' && !pending.defeat && !endless && !daily;
}

/** New ones first. One that a relic or an oath has brought on already would cost nothing. */
function hardshipsOnOffer(catalogue: ExpeditionCatalogue, expedition: Expedition): HardshipDef[] {
  const { seed, chapter_index } = expedition.run_state;
  const borne = hardshipsOf(catalogue, expedition).map(({ hardship }) => hardship);
  const isNew = (hardship: HardshipDef): boolean =>
    !borne.includes(hardship) &&
    changesIn(hardship.perks?.rules).every(([rule]) => !ruleOnRoad(catalogue, expedition, rule));
  const all = shuffled(
    streamOf(seed, 'hardships', chapter_index),
    Object.values(catalogue.hardships),
  );
  return [...all.filter(isNew), ...all.filter((each) => each.repeats && !isNew(each))];
}

function bossAhead(
  catalogue: ExpeditionCatalogue,
  { run_state }: Expedition,
  chapter: ChapterDef,
): string {
  const ahead = {
    run_state: { ...run_state, chapter_index: run_state.chapter_index + 1 },
    chapter_state: freshChapter(chapter),
  };
  return bossEncounterOf(catalogue, ahead, 'final_boss').boss;
}

/** The roads lead to the lands that the party is not in. They follow from the seed, and are not stored. */
export function roadsOf(catalogue: ExpeditionCatalogue, expedition: Expedition): Road[] {
  const { seed, chapter_index } = expedition.run_state;
  const { treasures, attributeGift: amount } = catalogue.endlessTuning;
  const random = streamOf(seed, 'crossroads', chapter_index);
  const elsewhere = catalogue.chapters.filter(
    ({ id }) => id !== expedition.chapter_state.chapter_id,
  );
  const hardships = hardshipsOnOffer(catalogue, expedition);
  const attributes = shuffled(random, ATTRIBUTES);
  const useful = shuffled(random, treasures).filter(
    (effect) => !ruleOfEffect(effect).refusal?.(expedition, catalogue),
  );
  return pickSome(random, elsewhere, ROAD_COUNT).map((chapter, index) => ({
    chapter,
    bossId: bossAhead(catalogue, expedition, chapter),
    hardship: required(hardships[index], 'hardship'),
    gifts: [
      { kind: 'attribute', attribute: required(attributes[index], 'attribute'), amount },
      required(useful[index], 'treasure'),
    ],
  }));
}

/** Lets go of what would otherwise grow with every chapter. */
function lightenHistory({ run_state: run }: Expedition): void {
  const left = run.history.route.splice(0);
  const bosses = left.filter(({ node_type }) => node_type.endsWith('_boss'));
  required(run.endless, 'endless road').bosses_beaten += bosses.length;
  run.seen_dares.length = 0;
  // A sequel counts its wait along the route, which starts again.
  run.event_memories = run.event_memories.map((memory) => ({ ...memory, step: 0 }));
}

export const CROSSROADS_RULES: CommandRules<'walkOn' | 'takeRoad'> = {
  walkOn: {
    during: ['run_result'],
    refusal: (_, expedition) => (canWalkOn(expedition) ? null : 'notNow'),
    apply(_, { run_state: run }, __, events) {
      run.endless = { hardships: {}, bosses_beaten: 0 };
      run.pending = { kind: 'crossroads' };
      events.push({ type: 'endless_started', run_id: run.run_id });
    },
  },
  takeRoad: {
    during: ['crossroads'],
    refusal: (catalogue, expedition, { road }) =>
      roadsOf(catalogue, expedition)[road] ? null : 'noSuchChoice',
    apply(catalogue, draft, { road }) {
      const run = draft.run_state;
      const { chapter, hardship, gifts } = required(roadsOf(catalogue, draft)[road], 'road');
      const random = streamOf(run.seed, 'gifts', run.chapter_index);
      const hero = required(heroesOf(draft)[0], 'hero');
      const happening = { catalogue, expedition: draft, visit: openVisit(draft), random, hero };
      for (const gift of gifts) ruleOfEffect(gift).apply(gift, happening);
      addCount(required(run.endless, 'endless road').hardships, hardship.id);
      lightenHistory(draft);
      enterChapter(draft, chapter);
    },
  },
};
