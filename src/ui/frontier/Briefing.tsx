import { useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { DIFFICULTIES, type Difficulty } from '../../rules/core/difficulty';
import type { Variant } from '../../rules/frontier/definitions';
import { enemiesOf } from '../../rules/frontier/stageBattle';
import type { StageNodeView } from '../../rules/frontier/stageMap';
import { termsOf } from '../../rules/frontier/variants';
import { EnemyTooltip } from '../enemies/EnemyTooltip';
import { Button } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Choice } from '../kit/Choice';
import { Dialog } from '../kit/Dialog';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { EnemyCard, EnemyPortrait } from './EnemyCard';
import { StageTermsPanel } from './StageTermsPanel';
import { VariantTabs } from './VariantTabs';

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
  /** The other ways in which it can be played. */
  variants: readonly Variant[];
  difficulty: Difficulty;
  onDifficulty: (difficulty: Difficulty) => void;
  onStart: (variant?: Variant) => void;
  onClose: () => void;
}

/** What waits at a stage, and the choice of difficulty. */
export function Briefing(props: BriefingProps): ReactElement {
  const catalogue = useCatalogue();
  const { node, newEnemies, variants, difficulty, onDifficulty, onStart, onClose } = props;
  const { t } = useText();
  const [variant, setVariant] = useState<Variant>();
  const terms = termsOf(catalogue, { stage_id: node.id, variant });
  const known = enemiesOf(terms).filter((id) => variant || !newEnemies.includes(id));
  const { hp, damage } = catalogue.frontierTuning.difficulties[difficulty];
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
        <Button tone="green" size="large" icon={ICONS.swords} onClick={() => onStart(variant)}>
          {t('frontier.briefing.start')}
        </Button>
      </div>
      <div className="grid gap-3 scrolls pb-0.5 compact:gap-1.5">
        {variants.length > 0 && (
          <VariantTabs node={node} variants={variants} value={variant} onChange={setVariant} />
        )}
        <StageTermsPanel node={node} variant={variant} terms={terms} />
        {!variant && newEnemies.length > 0 && (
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
