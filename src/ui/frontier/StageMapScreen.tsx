import { useCallback, type ReactElement } from 'react';
import { heroPortrait } from '../../art/heroes/heroFigure';
import { ICONS } from '../../art/icons/icons';
import { CHALLENGES, MOST_STARS } from '../../rules/frontier/definitions';
import { newEnemiesOf, stageSetupOf } from '../../rules/frontier/stageBattle';
import { stageNodesOf, stageRoadsOf } from '../../rules/frontier/stageMap';
import { starsToSpend } from '../../rules/frontier/starUpgrades';
import { openVariantsOf, starsWon } from '../../rules/frontier/variants';
import { ruleSetOf } from '../../rules/run/ruleSet';
import { BakeAhead } from '../battle/ahead/BakeAhead';
import { Art } from '../kit/Art';
import { Banner } from '../kit/Banner';
import { BarButton, BottomBar } from '../kit/BottomBar';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { useBack } from '../kit/input/actions';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { useMusic } from '../kit/useMusic';
import { Briefing } from './Briefing';
import type { FrontierProps } from './frontierProps';
import { HeroDialog } from './HeroDialog';
import { StageMap } from './StageMap';
import { UpgradeDialog } from './UpgradeDialog';

export function StageMapScreen({ snapshot, send }: FrontierProps): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  const { isCompact } = useFrame();
  const { progress, selectedId, reveal } = snapshot.context;
  const nodes = stageNodesOf(catalogue, progress, selectedId);
  const chosen = nodes.find((node) => node.selected);
  const unspent = starsToSpend(catalogue, progress);
  const select = (stageId: string): void => send({ type: 'select', stageId });
  const close = (): void => send({ type: 'close' });
  const back = (): void => send({ type: 'back' });
  useBack(back);
  useMusic(`${catalogue.maps[selectedId ?? '']?.land ?? 'forest'}Map`);
  const foresee = useCallback(() => {
    if (selectedId === null) return [];
    // A stage looks the same whatever its seed.
    const attempt = { stage_id: selectedId, ...ruleSetOf(progress), seed: '' };
    return [stageSetupOf(catalogue, progress, attempt)];
  }, [catalogue, progress, selectedId]);

  return (
    <div className="absolute inset-0">
      <StageMap
        nodes={nodes}
        roads={stageRoadsOf(catalogue, progress)}
        reveal={reveal}
        onSelect={select}
      />
      {snapshot.matches({ stage_map: 'browsing' }) && (
        <Banner
          width={isCompact ? 170 : 300}
          className={isCompact ? 'absolute top-0.5 right-1 origin-top-right scale-75' : undefined}
        >
          {t('menu.frontier')}
        </Banner>
      )}
      <Panel className="ink absolute top-2.5 left-3 flex items-center gap-2 px-5 py-2 text-2xl text-cream compact:top-1.5 compact:left-1.5 compact:gap-1.5 compact:px-3.5 compact:text-lg">
        <Art drawing={ICONS.star} size={isCompact ? 22 : 30} label={t('frontier.starsWon')} />
        {starsWon(progress)}/{nodes.length * (MOST_STARS + CHALLENGES.length)}
      </Panel>
      <BottomBar>
        <BarButton icon={ICONS.back} tone="wood" isLesser onClick={back}>
          {t('common.back')}
        </BarButton>
        <BarButton
          icon={heroPortrait(progress.hero, 'face')}
          onClick={() => send({ type: 'open_hero' })}
        >
          {t('frontier.hero.open')}
        </BarButton>
        <BarButton
          icon={ICONS.star}
          onClick={() => send({ type: 'open_upgrades' })}
          className="relative flex-none"
        >
          {t('frontier.upgrades.open')}{' '}
          {unspent > 0 && (
            <span className="absolute -top-3.5 -right-2.5 grid size-8 animate-bob place-content-center rounded-full border-[2.5px] border-ink bg-[#e23b2e] text-lg compact:-top-2.5 compact:-right-2 compact:size-6.5 compact:text-sm">
              {unspent}
            </span>
          )}
        </BarButton>
        <p className="ink flex-1 text-center text-xl text-cream compact:text-[15px]/4">
          {chosen
            ? t('frontier.stageTitle', { number: chosen.number, name: chosen.name })
            : t('frontier.chooseStage')}
        </p>
        <BarButton
          icon={ICONS.swords}
          tone="green"
          disabled={!chosen}
          onClick={() => chosen && select(chosen.id)}
          className="min-w-48 compact:min-w-30"
        >
          {t('frontier.enter')}
        </BarButton>
      </BottomBar>
      {chosen && snapshot.matches({ stage_map: 'briefing' }) && (
        <Briefing
          node={chosen}
          newEnemies={newEnemiesOf(catalogue, progress, chosen.id)}
          variants={openVariantsOf(catalogue, progress, chosen.id)}
          difficulty={progress.difficulty}
          onDifficulty={(level) => send({ type: 'set_difficulty', difficulty: level })}
          onStart={(variant) => send({ type: 'start', variant })}
          onClose={close}
        />
      )}
      {snapshot.matches({ stage_map: 'hero' }) && (
        <HeroDialog
          hero={progress.hero}
          onChoose={(hero) => send({ type: 'choose', command: { type: 'chooseHero', hero } })}
          onClose={close}
        />
      )}
      {snapshot.matches({ stage_map: 'upgrades' }) && (
        <UpgradeDialog
          progress={progress}
          onBuy={(upgradeId) =>
            send({ type: 'choose', command: { type: 'buyUpgrade', upgradeId } })
          }
          onReset={() => send({ type: 'choose', command: { type: 'resetUpgrades' } })}
          onClose={close}
        />
      )}
      <BakeAhead foresee={foresee} />
    </div>
  );
}
