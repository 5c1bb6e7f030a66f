import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { DIFFICULTIES, type Difficulty } from '../../rules/core/difficulty';
import { lookup } from '../../rules/core/table';
import { enemiesOf } from '../../rules/frontier/stageBattle';
import type { StageNodeView } from '../../rules/frontier/stageMap';
import { EnemyTooltip } from '../enemies/EnemyTooltip';
import { Art } from '../kit/Art';
import { Button } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Choice } from '../kit/Choice';
import { Dialog } from '../kit/Dialog';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { EnemyCard, EnemyPortrait } from './EnemyCard';
import { Stars } from './Stars';

function KnownEnemies({ enemyIds }: { enemyIds: readonly string[] }): ReactElement {
  const { t, name } = useText();
  return (
    <Panel
      surface="well"
      className="flex flex-wrap items-center gap-1.5 p-2 compact:gap-1 compact:p-1"
    >
      <h2 className="ink px-2 text-lg text-cream compact:text-sm">
        {t('frontier.briefing.known')}
      </h2>
      {enemyIds.map((id) => (
        <EnemyTooltip key={id} enemyId={id}>
          <span role="img" tabIndex={0} aria-label={name('enemy', id)}>
            <EnemyPortrait enemyId={id} size={44} />
          </span>
        </EnemyTooltip>
      ))}
    </Panel>
  );
}

interface BriefingProps {
  node: StageNodeView;
  newEnemies: readonly string[];
  difficulty: Difficulty;
  onDifficulty: (difficulty: Difficulty) => void;
  onStart: () => void;
  onClose: () => void;
}

/** What waits at a stage, and the choice of difficulty. */
export function Briefing(props: BriefingProps): ReactElement {
  const catalogue = useCatalogue();
  const { node, newEnemies, difficulty, onDifficulty, onStart, onClose } = props;
  const { t, description } = useText();
  const { isCompact } = useFrame();
  const stage = lookup(catalogue.stageBattles, node.id);
  const known = enemiesOf(stage).filter((id) => !newEnemies.includes(id));
  const { hp, damage } = catalogue.frontierTuning.difficulties[difficulty];
  const facts = [
    { icon: ICONS.flag, words: t('frontier.briefing.waves', { waves: stage.waves.length }) },
    { icon: ICONS.heart, words: t('frontier.briefing.lives', { lives: stage.lives }) },
    { icon: ICONS.coin, words: t('frontier.briefing.gold', { gold: stage.gold }) },
    { icon: ICONS.up, words: t('frontier.briefing.towerLevel', { level: stage.maxTowerLevel }) },
  ];
  return (
    <Dialog
      title={t('frontier.stageTitle', { number: node.number, name: node.name })}
      bannerWidth={420}
      onClose={onClose}
      className="w-220"
    >
      {/* First in the page, so that the dialog opens with the focus here and no tooltip up. */}
      <div className="order-last flex items-center gap-4 pt-4 compact:gap-2 compact:pt-1.5">
        <Choice
          label={t('run.difficulty.title')}
          size="medium"
          options={DIFFICULTIES.map((value) => ({ value, label: t(`run.difficulty.${value}`) }))}
          value={difficulty}
          onChange={onDifficulty}
          className="w-92 compact:w-auto compact:gap-1"
        />
        <p className="ink flex-1 text-base leading-5 text-cream compact:text-xs/3.5">
          {t(`frontier.briefing.${hp === 100 && damage === 100 ? 'usualStrength' : 'strength'}`, {
            hp,
            damage,
          })}
        </p>
        <Button tone="green" size="large" icon={ICONS.swords} onClick={() => onStart()}>
          {t('frontier.briefing.start')}
        </Button>
      </div>
      <div className="grid gap-3 scrolls pb-0.5 compact:gap-1.5">
        <Panel
          surface="paper"
          className="flex items-center gap-5 px-5 pt-3 pb-4 compact:gap-2 compact:px-3 compact:pt-1.5 compact:pb-2.5"
        >
          <div className="flex-1">
            <p className="text-xl text-ink compact:text-[15px]/5">
              {description('stage', node.id)}
            </p>
            <ul className="flex flex-wrap gap-x-5 pt-2 text-lg compact:gap-x-3 compact:pt-0.5 compact:text-[13px]">
              {facts.map(({ icon, words }) => (
                <li key={words} className="flex items-center gap-1.5">
                  <Art drawing={icon} size={isCompact ? 18 : 24} />
                  {words}
                </li>
              ))}
            </ul>
          </div>
          <Stars stars={node.stars} size={isCompact ? 30 : 46} isArched className="pt-2" />
        </Panel>
        {newEnemies.length > 0 && (
          <div className="grid grid-cols-2 gap-3 compact:gap-1.5 *:last:odd:col-span-2">
            {newEnemies.map((id) => (
              <EnemyCard key={id} enemyId={id} />
            ))}
          </div>
        )}
        {known.length > 0 && <KnownEnemies enemyIds={known} />}
      </div>
    </Dialog>
  );
}
