import { sharedRunOf } from '../../replay/sharedRun';
import type { Catalogue } from '../../rules/catalogue';
import { heroesOf } from '../../rules/expedition/party';
import type { Expedition, NodeType } from '../../rules/expedition/state';
import { isEndless, isWon, termsOf, type FinishedRun } from '../../rules/hall/finishedRun';
import { scoreOf } from '../../rules/hall/score';
import { oathsOf, rankOf } from '../../rules/run/oaths';
import type { Stop, TrialsRun } from '../../rules/trials/definitions';
import { isOver } from '../../rules/trials/run';
import { follow, ladderOf } from '../../rules/trials/ways';
import { writeLink } from '../../save/sharedLink';
import { jobOrClassName, raceAndClassName } from '../../text/heroName';
import type { Translator } from '../../text/translator';

const LANDS = { forest: '🌲', frost: '❄️', ash: '🌋' };
const NODES: Readonly<Record<NodeType, string>> = {
  start: '🚩',
  battle: '⚔️',
  mid_boss: '👹',
  final_boss: '👑',
  item: '🎁',
  village: '🏠',
  event: '❓',
};
const STOPS: Readonly<Record<Stop, string>> = {
  rest: '🔥',
  pedlar: '🛒',
  wayside: '❓',
  bounty: '💰',
};
const ENDINGS = { won: '🏆', lost: '💀', going: '' };

interface Told {
  readonly finished: FinishedRun;
  readonly isOver: boolean;
  readonly title: string;
  readonly party: string;
  readonly route: string[];
}

function tellExpedition(catalogue: Catalogue, text: Translator, run: Expedition): Told {
  const { daily, history, pending } = run.run_state;
  const route = catalogue.chapters.flatMap(({ id, land }) => {
    const steps = history.route.filter(({ chapter_id }) => chapter_id === id);
    const marks = steps.map(({ node_type }) => NODES[node_type]).join('');
    return marks ? `${LANDS[land]} ${marks}` : [];
  });
  const dailyTitle = daily?.is_practice ? 'daily.practiceOf' : 'daily.roadOf';
  return {
    finished: { mode: 'expedition', run, summary: null },
    isOver: pending.kind === 'run_result',
    title: daily ? text.t(dailyTitle, { date: daily.date }) : text.t('share.expedition'),
    party: heroesOf(run)
      .map((hero) => raceAndClassName(text, hero))
      .join(', '),
    route,
  };
}

function tellClimb(catalogue: Catalogue, text: Translator, run: TrialsRun): Told {
  const won = follow(ladderOf(catalogue, run.seed), run.route, run.duels_won);
  const marks = won.map(({ stop }) => (stop ? STOPS[stop] : NODES.mid_boss)).join('');
  return {
    finished: { mode: 'trials', run },
    isOver: isOver(run),
    title: text.t('menu.trials'),
    party: jobOrClassName(text, run),
    route: marks ? [marks] : [],
  };
}

/** Only an ended run sets one. The endless road's counts chapters that the link does not lead to. */
function scoreSetBy(catalogue: Catalogue, run: Expedition | TrialsRun): number {
  if (!('run_state' in run)) {
    return isOver(run) ? scoreOf(catalogue, { mode: 'trials', run }).total : 0;
  }
  const { pending, endless } = run.run_state;
  if (pending.kind !== 'run_result' || endless) return 0;
  return scoreOf(catalogue, { mode: 'expedition', run, summary: null }).total;
}

/** `page` is the game's own address. Nothing of its query is passed on. */
export function linkTo(catalogue: Catalogue, run: Expedition | TrialsRun, page: string): string {
  const address = new URL(`?road=${writeLink(sharedRunOf(catalogue, run))}`, page);
  const score = scoreSetBy(catalogue, run);
  if (score > 0) address.searchParams.set('beat', String(score));
  return address.href;
}

/** A few lines to paste: who went, under which oaths, by which route, and for what score. */
export function shareLinesOf(
  catalogue: Catalogue,
  text: Translator,
  run: Expedition | TrialsRun,
): string[] {
  const told =
    'run_state' in run ? tellExpedition(catalogue, text, run) : tellClimb(catalogue, text, run);
  const terms = termsOf(told.finished);
  const oaths = oathsOf(catalogue, terms).map(({ id }) => text.name('oath', id));
  const rank = text.t('oaths.rank', { rank: rankOf(catalogue, terms) });
  const result = isWon(told.finished) || isEndless(told.finished) ? 'won' : 'lost';
  const ending = told.isOver ? result : 'going';
  const score = scoreOf(catalogue, told.finished).total;
  return [
    [text.t('menu.title'), told.title, text.t(`run.difficulty.${terms.difficulty}`)].join(' · '),
    told.party,
    ...(oaths.length > 0 ? [`${rank}: ${oaths.join(', ')}`] : []),
    ...told.route,
    `${ENDINGS[ending]} ${text.t(`share.ending.${ending}`, { score })}`.trim(),
  ];
}
