import type { ReactElement } from 'react';
import { waysideArt } from '../../art/events/waysideArt';
import { ICONS } from '../../art/icons/icons';
import { runOf } from '../../flow/trials/trialsSetup';
import type { WaysideChoice, WaysideEffect } from '../../rules/trials/definitions';
import { costOf, waysideOf } from '../../rules/trials/wayside';
import type { Translator } from '../../text/translator';
import { CardButton } from '../cards/Card';
import { RelicBar } from '../cards/Relics';
import { Art } from '../kit/Art';
import { BarButton } from '../kit/BottomBar';
import { Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { ClimbFrame } from './ClimbFrame';
import type { TrialsProps } from './trialsProps';

function wordsOf({ t, name, phrase }: Translator, effect: WaysideEffect): string {
  const { kind, amount, card_id, relic_id } = effect;
  if (amount !== undefined) {
    return t(`waysideEffect.${kind}`, { change: amount > 0 ? `+${amount}` : `−${-amount}` });
  }
  const piece = card_id ? name('card', card_id) : relic_id && name('relic', relic_id);
  return phrase({
    key: `waysideEffect.${piece ? 'named.' : ''}${kind}`,
    values: { name: piece ?? '' },
  });
}

/** A repeated effect is written once, with its count. */
function listOf(text: Translator, effects: readonly WaysideEffect[]): string {
  const all = effects.map((effect) => wordsOf(text, effect));
  const counted = [...new Set(all)].map((words) => {
    const times = all.filter((each) => each === words).length;
    return times > 1 ? `${words} ×${times}` : words;
  });
  return counted.join(', ');
}

/** The only cards that a choice names beforehand are curses. */
function termsOf(text: Translator, { outcomes }: WaysideChoice): string {
  const terms = outcomes.map(({ odds, effects }) =>
    outcomes.length > 1 ? `${odds}%: ${listOf(text, effects)}` : listOf(text, effects),
  );
  const isCursed = outcomes.some(({ effects }) => effects.some(({ card_id }) => card_id));
  return terms.join(' / ') + (isCursed ? ` (${text.name('cardKind', 'curse')})` : '');
}

function Upshot({ effects }: { effects: readonly WaysideEffect[] }): ReactElement {
  const text = useText();
  const size = useFrame().isCompact ? 'token' : 'hand';
  return (
    <Panel
      surface="well"
      className="grid flex-1 place-content-center gap-3 p-3 compact:gap-1 compact:p-1"
    >
      <div className="flex items-center justify-center gap-4">
        {effects.map(
          ({ kind, card_id }, index) =>
            card_id && (
              <CardButton
                key={index}
                card={{ card_id, upgraded: kind === 'upgrade' }}
                size={size}
              />
            ),
        )}
        <RelicBar relics={effects.flatMap(({ relic_id }) => relic_id ?? [])} size={56} />
      </div>
      <p className="ink text-center text-xl text-gold compact:text-sm">{listOf(text, effects)}</p>
    </Panel>
  );
}

export function WaysideScreen(props: TrialsProps): ReactElement {
  const { snapshot, send } = props;
  const text = useText();
  const { t } = text;
  const { isCompact } = useFrame();
  const run = runOf(snapshot.context);
  const { id, choices } = waysideOf(useCatalogue(), run);
  const { upshot } = run;
  const actions = upshot && (
    <BarButton
      icon={ICONS.flag}
      tone="green"
      onClick={() => send({ type: 'choose', command: { type: 'moveOn' } })}
      className="min-w-52 compact:min-w-28 compact:wide:min-w-40"
    >
      {t('ladder.moveOn')}
    </BarButton>
  );
  return (
    <ClimbFrame {...props} title={text.name('wayside', id)} actions={actions}>
      <Panel className="flex w-full max-w-290 items-center gap-5 p-5 compact:gap-2 compact:p-2">
        <span className="framed flex-none">
          <Art drawing={waysideArt(id)} size={isCompact ? 210 : 500} />
        </span>
        <div className="flex min-w-0 flex-1 flex-col gap-3 self-stretch compact:gap-1">
          <Panel
            surface="paper"
            className="flex-1 content-center px-5 pt-3 pb-4 text-xl compact:px-2 compact:pt-1 compact:pb-1.5 compact:text-sm compact:leading-4"
          >
            {upshot
              ? text.word('wayside', id, `outcomes.${upshot.outcome}`)
              : text.description('wayside', id)}
          </Panel>
          {upshot && <Upshot effects={upshot.effects} />}
          {!upshot &&
            choices.map((choice) => (
              <Pressable
                key={choice.id}
                disabled={costOf(choice) > run.gold}
                onClick={() =>
                  send({ type: 'choose', command: { type: 'answer', choiceId: choice.id } })
                }
                className="well min-h-11 px-4 py-2 text-left compact:px-2 compact:py-0.5"
              >
                <span className="ink block text-xl text-cream compact:text-sm compact:leading-4">
                  {text.word('wayside', id, `choices.${choice.id}`)}
                </span>{' '}
                <span className="ink block text-base text-gold compact:text-xs">
                  {termsOf(text, choice)}
                </span>
              </Pressable>
            ))}
        </div>
      </Panel>
    </ClimbFrame>
  );
}
