import clsx from 'clsx';
import type { ReactElement } from 'react';
import { eventArt } from '../../../art/events/eventArt';
import { ICONS } from '../../../art/icons/icons';
import { signpostArt, wagonArt } from '../../../art/props/structures';
import { isAtLastNode, pendingOf } from '../../../rules/expedition/position';
import type {
  Expedition,
  NodeResolutionResult,
  Reward,
  Scene,
} from '../../../rules/expedition/state';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { choiceWordsOf, outcomeWordsOf } from '../../run/sceneWording';
import { inTurn } from '../common/dealt';
import { OnwardButton, RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { Scenery } from '../common/Scenery';
import { Troupe } from '../common/Troupe';
import { signed } from '../../run/runWording';
import { RewardCard } from '../reward/RewardCard';

/** By the number of cards: the more there are, the smaller each is drawn. */
const SCALES = [1.2, 1.2, 1.15, 0.92, 0.73];
const CROWDED_SCALE = 0.62;

function Changes({ result }: { result: NodeResolutionResult }): ReactElement {
  const { t } = useText();
  const changes = [
    { label: t('common.gold'), icon: ICONS.coin, by: result.gold_delta },
    { label: t('run.result.partyHealth'), icon: ICONS.heart, by: result.hp_delta },
    { label: t('run.result.wagonHealth'), icon: wagonArt(), by: result.core_hp_delta },
  ];
  return (
    <ul className="grid grid-cols-3 gap-3">
      {changes.map(({ label, icon, by }) => (
        <li key={label} className="paper flex h-20 items-center justify-center gap-3 pb-1">
          <Art drawing={icon} size={50} />
          <span className="leading-5">
            {label}{' '}
            <span
              className={clsx('block leading-8', {
                'text-3xl text-gain': by > 0,
                'text-3xl text-loss': by < 0,
                'text-xl text-faded': by === 0,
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

interface HaulProps {
  run: Expedition;
  title: string;
  rewards: readonly Reward[];
  scale: number;
}

function Haul({ run, title, rewards, scale }: HaulProps): ReactElement | null {
  if (rewards.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2 className="ink pb-2 text-center text-2xl text-gold">{title}</h2>
      <ul className="flex flex-wrap justify-center gap-3">
        {rewards.map((reward, turn) => (
          <li key={turn} className="dealt" style={inTurn(turn)}>
            <RewardCard run={run} reward={reward} scale={scale} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Outcome({ scene }: { scene: Scene }): ReactElement {
  const text = useText();
  return (
    <Panel className="absolute top-29 bottom-24 left-6 flex w-106 flex-col gap-3 p-4">
      <span className="framed">
        <Art drawing={eventArt(scene.event_id)} size={380} />
      </span>
      <Panel
        surface="paper"
        className="grid flex-1 content-center gap-1 px-5 pb-1 text-xl leading-6.5"
      >
        <p className="text-base text-loss">
          {choiceWordsOf(text, scene.event_id, scene.choice_id)}
        </p>
        <p>{outcomeWordsOf(text, scene)}</p>
      </Panel>
    </Panel>
  );
}

/** Gold is left out of the cards, because its balance is shown above them. */
function withoutGold(rewards: readonly Reward[]): Reward[] {
  return rewards.filter((reward) => reward.kind !== 'gold');
}

export function NodeResultScreen(props: RunScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const { run, send } = props;
  const { t } = useText();
  const { result } = pendingOf(run, 'node_result');
  const gained = withoutGold(result.granted_rewards);
  const lost = withoutGold(result.consumed_resources);
  const count = gained.length + lost.length;
  const scale = SCALES[count - 1] ?? CROWDED_SCALE;
  const action = (
    <OnwardButton icon={ICONS.play} onClick={() => send({ type: 'proceed' })}>
      {t('run.onward')}
    </OnwardButton>
  );
  return (
    <RunFrame {...props} title={t('run.result.title')} action={action}>
      <Scenery run={run} scene={result.result_type === 'village' ? 'village' : undefined} />
      {result.scene ? (
        <Outcome scene={result.scene} />
      ) : (
        <Troupe run={run} at={{ x: 226, y: 545 }} scale={2.2} />
      )}
      <Panel className="absolute top-29 right-6 bottom-24 flex w-199 flex-col gap-3 p-4">
        <Changes result={result} />
        <div className="rays flex text-cream [--rays:#3b2a55] min-h-0 flex-1 flex-wrap content-center-safe justify-center gap-x-5 gap-y-3 overflow-x-hidden overflow-y-auto p-2">
          <Haul run={run} title={t('run.result.gained')} rewards={gained} scale={scale} />
          <Haul run={run} title={t('run.result.lost')} rewards={lost} scale={scale} />
          {count === 0 && (
            <p className="ink grid justify-items-center gap-3 text-2xl">
              <Art drawing={signpostArt()} size={150} />
              {t(isAtLastNode(catalogue, run) ? 'run.result.roadEnds' : 'run.result.roadGoesOn')}
            </p>
          )}
        </div>
      </Panel>
    </RunFrame>
  );
}
