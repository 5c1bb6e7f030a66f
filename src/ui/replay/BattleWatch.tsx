import { useEffect, useState, type ReactElement } from 'react';
import type { Catalogue } from '../../rules/catalogue';
import { resultView, wholeSeconds } from '../../play/battle/views/progressViews';
import { WatchedBattle } from '../../play/replay/watchedBattle';
import type { BattleStep } from '../../replay/steps';
import type { Battle } from '../../rules/battle/battle';
import { ticksOf } from '../../rules/battle/clock';
import { lookup } from '../../rules/core/table';
import { BattleStage } from '../../stage/BattleStage';
import { bakeTowers } from '../../stage/sprites/fieldArt';
import '../battle/battle.css';
import { Announcements, Ending } from '../battle/overlays/Announcements';
import { useView } from '../battle/useSession';
import { useCatalogue } from '../kit/catalogue';
import { clockOf } from '../kit/clockOf';
import { useFrame, useHoldFade } from '../kit/frame';
import { useHeldKeys } from '../kit/keys';
import { useReducedMotion, useText } from '../kit/services';
import { useMusic } from '../kit/useMusic';
import { Cards, Orders, Party, Pick, Progress } from './BattlePanels';
import type { WatchProps } from './Controls';
import { Nameplate } from './FightParts';

const STEP_SECONDS = 5;

function secondView({ state }: Battle): number {
  return wholeSeconds(state.tick);
}

/** A player's towers are baked as their menu opens, which here it never does. */
function bakeTowersOf(catalogue: Catalogue, { record }: BattleStep): void {
  const ids = record.commands.flatMap(({ command }) =>
    'towerId' in command ? command.towerId : [],
  );
  void bakeTowers(ids.map((id) => lookup(catalogue.towers, id)));
}

export function BattleWatch(props: WatchProps<BattleStep>): ReactElement {
  const catalogue = useCatalogue();
  const { fight, pace, onPlayhead } = props;
  const text = useText();
  const { scale, pixelRatio } = useFrame();
  const [session, setSession] = useState(() => new WatchedBattle(fight));
  const [isReady, setReady] = useState(false);
  const position = useView(session, secondView);
  const result = useView(session, resultView);
  useHoldFade(!isReady);
  useMusic(`${session.battle.map.land}Battle`);
  useEffect(() => session.setPace(pace), [session, pace]);

  useEffect(() => {
    const length = wholeSeconds(fight.record.ticks);
    onPlayhead({
      position,
      length,
      step: STEP_SECONDS,
      marks: fight.waveTicks.map(wholeSeconds),
      isOver: result !== null,
      describe: (at) => text.t('replay.time', { now: clockOf(at), end: clockOf(length) }),
      seek: (to) => setSession(session.seek(ticksOf(to))),
    });
  }, [fight, session, position, result, text, onPlayhead]);

  function begin(): void {
    bakeTowersOf(catalogue, fight);
    setReady(true);
  }

  return (
    <div className="absolute inset-0 bg-ink" onContextMenu={(event) => event.preventDefault()}>
      <BattleStage
        {...{ session, scale, pixelRatio }}
        translator={text}
        reducedMotion={useReducedMotion()}
        isHeld={useHeldKeys()}
        onReady={begin}
      />
      <div className="pointer-events-none absolute inset-0">
        <Progress session={session} />
        <Nameplate {...props} />
        <Party session={session} />
        {fight.setup.cards && <Cards session={session} />}
        <Orders session={session} />
        <Pick session={session} />
        {result ? <Ending result={result} /> : <Announcements session={session} />}
      </div>
    </div>
  );
}
