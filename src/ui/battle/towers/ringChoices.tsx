import type { ReactElement, ReactNode } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import { ICONS } from '../../../art/icons/icons';
import { abilityArt } from '../../../art/towers/abilityArt';
import { towerArt } from '../../../art/towers/towerArt';
import type { SlotView, TowerView } from '../../../play/battle/views/towerViews';
import type { BattleCommand } from '../../../rules/battle/commands';
import { PRIORITIES } from '../../../rules/battle/fieldVocabulary';
import type { Translator } from '../../../text/translator';
import { ExplainedEffects } from '../../cards/EffectText';
import type { RingChoice } from './RingButton';
import { TowerCard } from './TowerCard';
import { TowerFigureList } from './TowerFigureList';

/** Where one, two or four things to buy stand round the ring. */
const ANGLES: Readonly<Record<number, readonly number[]>> = {
  1: [0],
  2: [-36, 36],
  4: [-45, 45, -135, 135],
};
const SELL_ANGLE = 180;
const ORDERS_ANGLE = 110;

export interface RingOrders {
  slot: number;
  onCommand: (command: BattleCommand) => void;
  onRally: () => void;
}

export function notice(title: string, body: ReactNode): ReactElement {
  return (
    <>
      <h2 className="text-xl leading-6 compact:text-base text-ink">{title}</h2>
      <p className="text-[15px] leading-4.5 compact:text-[13px] compact:leading-4">{body}</p>
    </>
  );
}

function towerChoices(
  { t, name }: Translator,
  { offers, tower }: SlotView,
  { slot, onCommand }: RingOrders,
): RingChoice[] {
  const type = tower ? 'upgrade' : 'build';
  return offers.map(({ id, price, refusal, figures }, index) => ({
    key: `${type}-${index}`,
    angle: ANGLES[offers.length]?.[index] ?? 0,
    label: t(`hud.tower.${type}`, { name: name('tower', id), price }),
    drawing: towerArt(id),
    towerId: id,
    tag: price,
    refusal,
    details: <TowerCard towerId={id} figures={figures} before={tower?.figures} />,
    choose: () => onCommand({ type, slot, towerId: id }),
  }));
}

function abilityChoices(
  { t, name }: Translator,
  { abilities, figures: before }: TowerView,
  { slot, onCommand }: RingOrders,
): RingChoice[] {
  return abilities.map(({ id, price, refusal, effects, figures }, index) => {
    const title = name('towerAbility', id);
    const state = refusal === 'alreadyOwned' ? 'owned' : 'learn';
    return {
      key: id,
      angle: ANGLES[abilities.length]?.[index] ?? 0,
      label: t(`hud.tower.${state}`, { name: title, price }),
      drawing: abilityArt(id),
      tag: price,
      refusal,
      details: (
        <>
          {notice(title, <ExplainedEffects effects={effects} />)}
          <TowerFigureList figures={figures} before={before} onlyChanges />
        </>
      ),
      choose: () => onCommand({ type: 'buyAbility', slot, abilityId: id }),
    };
  });
}

function rallyChoice({ t }: Translator, { onRally }: RingOrders): RingChoice {
  const label = t('hud.tower.rally');
  return {
    key: 'rally',
    angle: ORDERS_ANGLE,
    label,
    drawing: ICONS.flag,
    tag: label,
    details: notice(label, t('hud.tower.rallyHelp')),
    choose: onRally,
  };
}

function priorityChoice(
  { t }: Translator,
  tower: TowerView,
  { slot, onCommand }: RingOrders,
): RingChoice {
  const tag = t(`hud.tower.priority.${tower.priority}`);
  const label = t('hud.tower.target', { priority: tag });
  const priority = PRIORITIES[PRIORITIES.indexOf(tower.priority) + 1] ?? PRIORITIES[0];
  return {
    key: 'priority',
    angle: ORDERS_ANGLE,
    label,
    drawing: BATTLE_ICONS.target,
    tag,
    details: notice(label, t('hud.tower.targetHelp')),
    isRepeatable: true,
    choose: () => onCommand({ type: 'prioritise', slot, priority }),
  };
}

function sellChoice({ t }: Translator, tower: TowerView, orders: RingOrders): RingChoice {
  const label = t('hud.tower.sell', { price: tower.refund });
  return {
    key: 'sell',
    angle: SELL_ANGLE,
    label,
    drawing: BATTLE_ICONS.sell,
    tag: tower.refund,
    details: notice(label, t('hud.tower.sellHelp', { rate: tower.sellRate })),
    choose: () => orders.onCommand({ type: 'sell', slot: orders.slot }),
  };
}

/** Everything that can be done with a slot, built on or not. */
export function ringChoices(text: Translator, view: SlotView, orders: RingOrders): RingChoice[] {
  const { tower } = view;
  const towers = towerChoices(text, view, orders);
  if (!tower) return towers;
  return [
    ...towers,
    ...abilityChoices(text, tower, orders),
    tower.figures.soldiers ? rallyChoice(text, orders) : priorityChoice(text, tower, orders),
    sellChoice(text, tower, orders),
  ];
}
