import type { ReactElement } from 'react';
import { BATTLE_ICONS } from '../../art/icons/battleIcons';
import type { DuelView } from '../../play/duel/duelView';
import type { ShowdownCommand } from '../../rules/showdown/commands';
import type { SceneShowdown } from '../../scene/showdown';
import { HoldersContext } from '../cards/holders';
import { HostNameContext } from '../cards/hostName';
import { CardAffairs } from '../duel/CardAffairs';
import { Hand } from '../duel/Hand';
import { stageOf } from '../duel/staging';
import { useCardDrag } from '../duel/useCardDrag';
import { playsAheadOf } from '../duel/usePlayback';
import { Button } from '../kit/Button';
import { useFrame } from '../kit/frame';
import { LayerContext, slotHandlers, useActions, useDialogLayer } from '../kit/input/actions';
import { useText } from '../kit/services';
import { DuelBelt } from '../potions/DuelBelt';
import { Entrance } from './Entrance';
import { Outcome } from './Outcome';
import { ShowdownStage } from './ShowdownStage';
import { ShowdownTable } from './ShowdownTable';
import { useShowdownPlayback } from './useShowdownPlayback';

interface ShowdownScreenProps {
  showdown: SceneShowdown<DuelView>;
  onCommand: (command: ShowdownCommand) => void;
  onMenu: () => void;
}

function Fight({ showdown, onCommand, onMenu }: ShowdownScreenProps): ReactElement {
  const { t } = useText();
  const stage = stageOf(useFrame());
  const { playback, isEntering } = useShowdownPlayback(showdown);
  const { queue, view } = playback;
  const { plays, latest } = playsAheadOf(playback);
  const isHerosTurn = plays.length === queue.length && !showdown.duel.result && !isEntering;

  function play(cardId: number | undefined): void {
    if (!isHerosTurn || cardId === undefined) return;
    onCommand({ type: 'showdownMove', move: { type: 'play', cardId } });
  }

  function drink(pocket: number): void {
    if (isHerosTurn) onCommand({ type: 'showdownMove', move: { type: 'usePotion', pocket } });
  }

  function endTurn(): void {
    if (isHerosTurn) onCommand({ type: 'showdownMove', move: { type: 'endTurn' } });
  }

  const { drag, handlersFor } = useCardDrag(play, ({ cardId, at }) => {
    if (at.y <= stage.handTop) play(cardId);
  });
  useActions({
    ...slotHandlers((slot) => play(latest.hand[slot]?.card.id)),
    endTurn: view.result ? undefined : endTurn,
    menu: onMenu,
  });

  return (
    <ShowdownStage showdown={showdown} playback={playback}>
      {view.result ? (
        <Outcome
          showdown={showdown}
          onEnd={(powerId) => onCommand({ type: 'endShowdown', powerId })}
        />
      ) : (
        <>
          {/* It is dealt as the entrance clears, and holds a gamepad's focus until then. */}
          <HoldersContext value={[showdown.hero]}>
            <Hand
              key={Number(isEntering)}
              stage={stage}
              hand={latest.hand}
              targetId={view.foes[0]?.id}
              drag={drag}
              handlersFor={handlersFor}
            />
          </HoldersContext>
          <ShowdownTable {...{ showdown, latest, isHerosTurn }} shown={view} onEndTurn={endTurn} />
          <DuelBelt
            view={latest}
            cue={queue[0]?.cue}
            onUse={drink}
            className="absolute bottom-56 left-3 z-1 compact:bottom-35 compact:left-1 compact:tall:bottom-56"
          />
          {!isEntering && (
            <CardAffairs
              playback={playback}
              onChoose={(cardId) =>
                onCommand({ type: 'showdownMove', move: { type: 'choose', cardId } })
              }
            />
          )}
        </>
      )}
      <Button
        tone="wood"
        size="small"
        icon={BATTLE_ICONS.menu}
        aria-label={t('hud.menu.title')}
        onClick={() => onMenu()}
        className="absolute top-3 right-3 z-10 size-11 px-0 compact:top-0 compact:right-1"
      />
      {isEntering && <Entrance showdown={showdown} />}
    </ShowdownStage>
  );
}

/** A showdown being played. It takes all input from the battle under it, as a dialog does. */
export function ShowdownScreen(props: ShowdownScreenProps): ReactElement {
  const { t } = useText();
  const layer = useDialogLayer(props.onMenu);
  return (
    <div
      role="dialog"
      data-showdown
      aria-label={t('showdown.title')}
      className="absolute inset-0 isolate"
    >
      <LayerContext value={layer}>
        <HostNameContext value="duel">
          <Fight {...props} />
        </HostNameContext>
      </LayerContext>
    </div>
  );
}
