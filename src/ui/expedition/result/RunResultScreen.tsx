import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { heroFigure } from '../../../art/heroes/heroFigure';
import { ICONS } from '../../../art/icons/icons';
import { nodeArt } from '../../../art/worldmap/nodeArt';
import { encounterAt } from '../../../rules/expedition/battles';
import { heroesOf, ownedCards } from '../../../rules/expedition/party';
import { currentNode, pendingOf } from '../../../rules/expedition/position';
import type { Expedition, RunHero } from '../../../rules/expedition/state';
import { raceAndClassName } from '../../../text/heroName';
import { DeckSpread } from '../../cards/DeckSpread';
import { RelicBar } from '../../cards/Relics';
import { Art } from '../../kit/Art';
import { Banner } from '../../kit/Banner';
import { BarButton, BottomBar } from '../../kit/BottomBar';
import { useCatalogue } from '../../kit/catalogue';
import { FitText } from '../../kit/FitText';
import { Panel } from '../../kit/Panel';
import { Puppet } from '../../kit/Puppet';
import { useText } from '../../kit/services';
import { inTurn } from '../common/dealt';
import { OnwardButton } from '../common/RunFrame';
import { Scenery } from '../common/Scenery';
import { chapterTitleOf, nameOf } from '../../run/runWording';
import { Confetti } from './Confetti';
import { DamageChart } from './DamageChart';

const MOURNING = '#5d6677';

function Ending({ run }: { run: Expedition }): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t } = text;
  const { history, seed, difficulty } = run.run_state;
  const { defeat } = pendingOf(run, 'run_result');
  const tally = [
    { icon: ICONS.flag, words: t('run.end.battles', { number: history.battles_won }) },
    { icon: ICONS.skull, words: t('run.end.slain', { number: history.enemies_slain }) },
    {
      icon: ICONS.swords,
      words: t('run.end.minutes', { number: Math.round(history.battle_seconds / 60) }),
    },
    { icon: ICONS.shield, words: t(`run.difficulty.${difficulty}`) },
  ];
  return (
    <div>
      <h2 className={clsx('text-2xl leading-7', defeat ? 'text-loss' : 'text-gain')}>
        {defeat ? t(`hud.end.${defeat.reason}`) : t('menu.tagline')}
      </h2>
      {defeat && (
        <p>
          {t('run.end.where', {
            chapter: chapterTitleOf(catalogue, text, run),
            encounter: text.name(
              'fieldEncounter',
              encounterAt(catalogue, run, currentNode(run)).id,
            ),
            wave: Math.max(1, defeat.wave),
          })}
        </p>
      )}
      <ul className="flex justify-between py-1">
        {tally.map(({ icon, words }) => (
          <li key={words} className="flex items-center gap-1">
            <Art drawing={icon} size={26} />
            {words}
          </li>
        ))}
      </ul>
      <p className="text-sm leading-4 wrap-anywhere text-faded select-text">
        {t('run.seedIs', { seed })}
      </p>
    </div>
  );
}

function Route({ run }: { run: Expedition }): ReactElement {
  const catalogue = useCatalogue();
  const { t, name } = useText();
  const { route } = run.run_state.history;
  const last = pendingOf(run, 'run_result').defeat ? route.at(-1) : undefined;
  return (
    <ol aria-label={t('run.end.route')} className="border-t-2 border-[#dfbf80] pt-1">
      {catalogue.chapters.map(({ id }) => {
        const steps = route.filter((step) => step.chapter_id === id);
        return (
          <li key={id} className="flex h-10.5 items-center">
            <span className={clsx('w-44', steps.length === 0 && 'text-faded')}>
              {name('chapter', id)}
            </span>
            {steps.map((step) => (
              <span key={step.node_id} className="relative">
                <Art
                  drawing={nodeArt(step.node_type, 'open')}
                  size={48}
                  label={name('nodeType', step.node_type)}
                />
                {step === last && (
                  <Art drawing={ICONS.cross} size={24} className="absolute right-0 bottom-0" />
                )}
              </span>
            ))}
            {steps.length === 0 && (
              <Art drawing={ICONS.lock} size={24} label={t('run.end.unreached')} className="ml-3" />
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Veteran({
  hero,
  turn,
  isVictor,
}: {
  hero: RunHero;
  turn: number;
  isVictor: boolean;
}): ReactElement {
  const text = useText();
  return (
    <li className="dealt flex min-w-0 flex-1 flex-col text-center" style={inTurn(turn)}>
      <span
        className="rays relative flex-1 overflow-hidden"
        style={{ '--rays': isVictor ? '#e8a21f' : MOURNING } as CSSProperties}
      >
        <span className="ink absolute top-1 left-2 text-lg text-cream">
          {text.t('sheet.level', { level: hero.level })}
        </span>
        <span className="absolute bottom-6 left-[47%]">
          <Puppet
            figure={heroFigure(hero)}
            scale={2.2}
            animation={hero.is_dead && !isVictor ? 'death' : 'idle'}
          />
        </span>
      </span>
      <FitText className="ink text-xl text-gold">{nameOf(text, hero)}</FitText>
      <span className="ink h-9 text-[15px] leading-4.5 text-cream">
        {raceAndClassName(text, hero)}
      </span>
    </li>
  );
}

interface RunResultScreenProps {
  run: Expedition;
  onMainMenu: () => void;
  onNewRun: () => void;
}

/** The story of a run: who went, by which road, with what, and how it ended. */
export function RunResultScreen({ run, onMainMenu, onNewRun }: RunResultScreenProps): ReactElement {
  const { t } = useText();
  const isCleared = pendingOf(run, 'run_result').defeat === null;
  return (
    <>
      <Scenery run={run} isDimmed={!isCleared} />
      <Panel className="absolute inset-x-10 top-17 bottom-22 grid grid-cols-2 grid-rows-[1fr_224px] gap-x-4 gap-y-2 px-5 pt-7 pb-4">
        <ul aria-label={t('run.party')} className="flex min-w-0 gap-2">
          {heroesOf(run).map((hero, turn) => (
            <Veteran key={hero.hero_id} hero={hero} turn={turn} isVictor={isCleared} />
          ))}
        </ul>
        <Panel
          surface="paper"
          className="flex min-w-0 flex-col justify-between px-4 pt-2.5 pb-2.5 leading-5.5"
        >
          <Ending run={run} />
          <Route run={run} />
        </Panel>
        <Panel
          surface="well"
          role="group"
          aria-label={t('run.deck')}
          className="grid items-center overflow-y-auto p-3"
        >
          <DeckSpread deck={ownedCards(run).map(({ card }) => card)} size="token" />
        </Panel>
        <DamageChart run={run} />
      </Panel>
      {isCleared && <Confetti />}
      <Banner width={440} colour={isCleared ? undefined : MOURNING}>
        {t(isCleared ? 'run.end.cleared' : 'run.end.failed')}
      </Banner>
      <BottomBar>
        <BarButton icon={ICONS.back} onClick={() => onMainMenu()}>
          {t('run.mainMenu')}
        </BarButton>
        <RelicBar relics={run.run_state.relics} size={28} className="flex-1 justify-center" />
        <OnwardButton icon={ICONS.flag} onClick={() => onNewRun()}>
          {t('menu.newExpedition')}
        </OnwardButton>
      </BottomBar>
    </>
  );
}
