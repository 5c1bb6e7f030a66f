import type { Catalogue } from '../../rules/catalogue';
import { sumOf } from '../../rules/core/numbers';
import { MODES, noneOf, runsNamed, type Finding, type Measurements } from './findings';
import { frontierFindings } from './frontierGoals';
import { dangerFindings, paceFindings, varietyFindings } from './paceGoals';
import { partyFindings, skillFindings, systemFindings } from './skillGoals';

const FIGURES = /(<!-- figures -->)[^]*(<!-- end of figures -->)/;
const LEAST_RANDOM_RUNS = 2000;

function soundnessFindings(measured: Measurements): Finding[] {
  const batches = MODES.flatMap((mode) => [...measured[mode].values()]);
  const played = sumOf(batches, ({ length }) => length) + measured.faults.length;
  return [
    noneOf('No run throws or stalls', measured.faults, played),
    ...MODES.map((mode) => {
      const { length } = runsNamed(measured[mode], 'random');
      return {
        goal: `2,000 of them are \`random\`'s, in \`${mode}\``,
        measured: String(length),
        isMet: length >= LEAST_RANDOM_RUNS || null,
      };
    }),
  ];
}

const SECTIONS: Record<string, (measured: Measurements, catalogue: Catalogue) => Finding[]> = {
  'Skill pays': skillFindings,
  'Every system matters': systemFindings,
  'No party is the answer': partyFindings,
  Pace: paceFindings,
  'Danger throughout': dangerFindings,
  'Runs differ': varietyFindings,
  Frontier: frontierFindings,
  'Nothing breaks': soundnessFindings,
};

function rowOf({ goal, measured, isMet }: Finding): string {
  const verdict = isMet ? 'Met' : '**Missed**';
  return `| ${goal} | ${measured} | ${isMet === null ? 'Too few runs' : verdict} |`;
}

/** Every goal with its figure, in Markdown. */
export function figuresText(catalogue: Catalogue, measured: Measurements, command: string): string {
  const sections = Object.entries(SECTIONS).map(([heading, findingsOf]) => {
    const rows = findingsOf(measured, catalogue).map(rowOf);
    return [`### ${heading}\n`, '| Goal | Measured | Verdict |', '| - | - | - |', ...rows].join(
      '\n',
    );
  });
  return [`Written by \`${command}\`.`, ...sections].join('\n\n');
}

export function withFigures(page: string, figures: string): string {
  if (!FIGURES.test(page)) throw new Error('The balance page has no place marked for its figures.');
  return page.replace(FIGURES, (_, start, end) => `${start}\n\n${figures}\n\n${end}`);
}
