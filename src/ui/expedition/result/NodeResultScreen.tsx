import clsx from 'clsx';
import type { ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import { signpostArt } from '../../../art/props/structures';
import { fittedWagonArt } from '../../../art/wagon/moduleArt';
import { isRemembered } from '../../../rules/expedition/eventSequels';
import { isAtLastNode, pendingOf } from '../../../rules/expedition/position';
import type {
  DareOutcome,
  Expedition,
  NodeResolutionResult,
  Reward,
  Scene,
} from '../../../rules/expedition/state';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { PotionSwap } from '../../potions/PotionSwap';
import { choiceWordsOf, outcomeWordsOf } from '../../run/sceneWording';
import { inTurn } from '../common/dealt';
import { OnwardButton } from '../common/barButtons';
import { RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { Troupe } from '../common/Troupe';
import { signed } from '../../run/runWording';
import { EventPicture } from '../event/EventPicture';
import { RewardCard, type RewardShape } from '../reward/RewardCard';
import { ThroneScreen } from './ThroneScreen';

const ITEM_SIZES: Readonly<Record<RewardShape, string>> = {
  full: '',
  column: 'flex min-h-38 w-40 tall:min-h-64',
  row: 'flex w-[calc(50%-6px)]',
};

/** These have more to say than a card has room for. */
const WORDY: readonly Reward['kind'][] = ['module', 'trait', 'scar'];

/** As large as the room allows for this many rewards. */
function shapeOf(count: number, isCompact: boolean): RewardShape {
  if (isCompact) return count > 2 ? 'row' : 'column';
  return count > 3 ? 'row' : 'full';
}

function Changes({ run, result }: { run: Expedition; result: NodeResolutionResult }): ReactElement {
  const { t } = useText();
  const changes = [
    { label: t('common.gold'), icon: ICONS.coin, by: result.gold_delta },
    { label: t('run.result.partyHealth'), icon: ICONS.heart, by: result.hp_delta },
    {
      label: t('run.result.wagonHealth'),
      icon: fittedWagonArt(run.run_state.modules),
      by: result.core_hp_delta,
    },
  ];
  return (
    <ul className="grid grid-cols-3 gap-3 compact:gap-1">
      {changes.map(({ label, icon, by }) => (
        <li
          key={label}
          className="paper flex h-20 items-center justify-center gap-3 pb-1 compact:h-12 compact:gap-1.5"
        >
          <Art drawing={icon} size={50} className="object-contain compact:size-7!" />
          <span className="leading-5 compact:text-xs compact:leading-3.5">
            {label}{' '}
            <span
              className={clsx('block leading-8 compact:leading-4.5', {
                'text-3xl text-gain compact:text-lg': by > 0,
                'text-3xl text-loss compact:text-lg': by < 0,
                'text-xl text-faded compact:text-sm': by === 0,
              })}
            >
              {by === 0 ? t('run.result.unchanged') : signed(by)}
            </span>
          </span>
        </li>
      ))}
    </ul>
  );
}

function DareVerdict({ dare_id, won }: DareOutcome): ReactElement {
  const { t, name } = useText();
  return (
    <p className="paper flex flex-none items-center justify-center gap-2 pt-0.5 pb-1.5 text-xl compact:gap-1 compact:pt-0 compact:pb-1 compact:text-xs">
      <Art drawing={won ? ICONS.star : ICONS.cross} size={26} className="compact:size-4!" />
      <span className={won ? 'text-gain' : 'text-loss'}>
        {t(`dares.status.${won ? 'won' : 'lost'}`)}
      </span>
      {name('dare', dare_id)}
    </p>
  );
}

interface HaulProps {
  run: Expedition;
  title: string;
  rewards: readonly Reward[];
  shape: RewardShape;
}

function Haul({ run, title, rewards, shape }: HaulProps): ReactElement | null {
  if (rewards.length === 0) return null;
  return (
    <section aria-label={title} className={clsx(shape === 'row' && 'w-full')}>
      <h2 className="ink pb-2 text-center text-2xl text-gold compact:pb-0.5 compact:text-base">
        {title}
      </h2>
      <ul className="flex flex-wrap justify-center gap-3 compact:gap-1">
        {rewards.map((reward, turn) => (
          <li key={turn} className={clsx('dealt', ITEM_SIZES[shape])} style={inTurn(turn)}>
            <RewardCard run={run} reward={reward} shape={shape} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Outcome({ run, scene }: { run: Expedition; scene: Scene }): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  return (
    <Panel className="flex h-full max-h-140 w-106 flex-none flex-col gap-3 p-4 compact:w-[35%] compact:gap-1 compact:p-2.5">
      <EventPicture run={run} eventId={scene.event_id} />
      <Panel
        surface="paper"
        className="grid flex-[1_0_auto] content-center gap-1 px-5 pt-2 pb-3 text-xl leading-6.5 compact:px-2 compact:pt-1.5 compact:pb-2 compact:text-[13px] compact:leading-4 compact:tall:text-base compact:tall:leading-5"
      >
        <p className="text-base text-loss compact:text-xs">
          {choiceWordsOf(text, scene.event_id, scene.choice_id)}
        </p>
        <p>{outcomeWordsOf(text, scene)}</p>
        {isRemembered(catalogue, scene) && (
          <p className="text-base text-[#5b2a9a] compact:text-xs">
            {text.t('eventEffects.remembered')}
          </p>
        )}
      </Panel>
    </Panel>
  );
}

/** Gold is left out of the cards, because its balance is shown above them. */
function withoutGold(rewards: readonly Reward[]): Reward[] {
  return rewards.filter((reward) => reward.kind !== 'gold');
}

function Account(props: RunScreenProps): ReactElement {
  const { run, send } = props;
  const { t } = useText();
  const { result } = pendingOf(run, 'node_result');
  const { potions, spare_potion } = run.run_state;
  const gained = withoutGold(result.granted_rewards);
  const lost = withoutGold(result.consumed_resources);
  const count = gained.length + lost.length;
  const hasBalances = [result.gold_delta, result.hp_delta, result.core_hp_delta].some(Boolean);
  const { isCompact } = useFrame();
  const isWordy = [...gained, ...lost].some(({ kind }) => WORDY.includes(kind));
  const shape = isWordy || spare_potion ? 'row' : shapeOf(count, isCompact);
  const action = (
    <OnwardButton icon={ICONS.play} onClick={() => send({ type: 'proceed' })}>
      {t('run.onward')}
    </OnwardButton>
  );
  return (
    <RunFrame
      {...props}
      title={t('run.result.title')}
      action={action}
      backdrop={
        <Scenery run={run} scene={result.result_type === 'village' ? 'village' : undefined} />
      }
    >
      {result.scene ? (
        <Outcome run={run} scene={result.scene} />
      ) : (
        <div className="relative h-full w-106 flex-none compact:w-[32%]">
          <Troupe run={run} scale={isCompact ? 1.2 : 2.2} className="top-[85%] left-1/2" />
        </div>
      )}
      <Panel className="flex h-full max-h-140 w-199 min-w-0 flex-col gap-3 p-4 compact:gap-1 compact:p-2.5">
        {(hasBalances || count === 0) && <Changes run={run} result={result} />}
        {result.dare && <DareVerdict {...result.dare} />}
        {spare_potion && (
          <PotionSwap
            offered={spare_potion}
            potions={potions}
            hint={t('belt.swapOrLeave')}
            onSwap={(pocket) => send({ type: 'swapPotion', pocket })}
          />
        )}
        <div className="rays flex flex-1 scrolls flex-wrap content-center-safe justify-center gap-x-5 gap-y-3 p-2 text-cream [--rays:#3b2a55] compact:gap-1 compact:p-1">
          <Haul run={run} title={t('run.result.gained')} rewards={gained} shape={shape} />
          <Haul run={run} title={t('run.result.lost')} rewards={lost} shape={shape} />
          {count === 0 && (
            <p className="ink grid justify-items-center gap-3 text-2xl compact:gap-1 compact:text-base">
              <Art drawing={signpostArt()} size={isCompact ? 96 : 150} />
              {t('run.result.roadGoesOn')}
            </p>
          )}
        </div>
      </Panel>
    </RunFrame>
  );
}

export function NodeResultScreen(props: RunScreenProps): ReactElement {
  const isLast = isAtLastNode(useCatalogue(), props.run);
  return isLast ? <ThroneScreen {...props} /> : <Account {...props} />;
}
