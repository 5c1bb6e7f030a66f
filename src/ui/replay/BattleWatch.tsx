import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import { watcherInput } from '../../play/battle/fieldInput';
import { wholeSeconds } from '../../play/battle/views/progressViews';
import { WatchedBattle } from '../../play/replay/watchedBattle';
import type { ShownBattle } from '../../replay/rulebook';
import { ticksOf } from '../../rules/battle/clock';
import { BattleStage } from '../../stage/BattleStage';
import { bakeTowers } from '../../stage/sprites/fieldArt';
import { ClosingIn } from '../battle/ClosingIn';
import { HudLayout } from '../battle/HudLayout';
import { Announcements, Ending } from '../battle/overlays/Announcements';
import { useSlice } from '../battle/useSession';
import { FieldSigns } from '../battle/overlays/FieldSigns';
import { useZoomActions } from '../battle/useZoomActions';
import { clockOf } from '../kit/clockOf';
import { useFrame, useHoldFade } from '../kit/frame';
import { isHeld } from '../kit/input/actions';
import { useReducedMotion, useText } from '../kit/services';
import { useLivery } from '../kit/showcase';
import { useMusic } from '../kit/useMusic';
import { Foot, Mutations, Orders, Party, Pick, Progress, Relics } from './BattlePanels';
import type { WatchProps } from './Controls';
import { Nameplate } from './FightParts';
import { ShowdownWatch } from './ShowdownWatch';

const STEP_SECONDS = 5;
const NO_SHOWDOWN = (): null => null;

export function BattleWatch(props: WatchProps<ShownBattle>): ReactElement {
  const { fight, start, pace, onPlayhead } = props;
  const text = useText();
  const { width, height, scale, pixelRatio } = useFrame();
  const [watched, setWatched] = useState(() => new WatchedBattle(fight, start));
  const [isReady, setReady] = useState(false);
  const secondsPlayed = useCallback(() => wholeSeconds(watched.scene.state.tick), [watched]);
  const position = useSlice(watched, secondsPlayed);
  const result = useSlice(watched, watched.panels.result);
  const showdown = useSlice(watched, watched.panels.showdown ?? NO_SHOWDOWN);
  useHoldFade(!isReady);
  useZoomActions(watched);
  useMusic(showdown ? 'showdown' : `${watched.scene.map.land}Battle`);
  useEffect(() => watched.setPace(pace), [watched, pace]);

  useEffect(() => {
    const length = wholeSeconds(fight.ticks);
    onPlayhead({
      position,
      length,
      step: STEP_SECONDS,
      marks: fight.waveTicks.map(wholeSeconds),
      isOver: result !== null,
      moment: () => watched.moment,
      describe: (at) => text.t('replay.time', { now: clockOf(at), end: clockOf(length) }),
      seek: (to) => setWatched(watched.seek(ticksOf(to))),
    });
  }, [fight, watched, position, result, text, onPlayhead]);

  function begin(): void {
    // A player's towers are baked as their menu opens, which here it never does.
    void bakeTowers(watched.scene, fight.towerIds);
    setReady(true);
  }

  return (
    <div className="absolute inset-0 bg-ink" onContextMenu={(event) => event.preventDefault()}>
      <ClosingIn source={watched} place={showdown?.place}>
        <BattleStage
          {...{ width, height, scale, pixelRatio }}
          source={watched}
          input={useMemo(() => watcherInput(watched), [watched])}
          livery={useLivery()}
          translator={text}
          reducedMotion={useReducedMotion()}
          isHeld={isHeld}
          onReady={begin}
        />
      </ClosingIn>
      <FieldSigns source={watched} />
      <HudLayout
        source={watched}
        top={
          <>
            <Progress watched={watched} />
            <Nameplate {...props} isInRow />
          </>
        }
        party={<Party watched={watched} />}
        tokens={<Relics watched={watched} />}
        mutations={<Mutations watched={watched} />}
        bottom={<Foot watched={watched} />}
      >
        <Orders watched={watched} />
        {!result && <Announcements source={watched} />}
      </HudLayout>
      <Pick watched={watched} />
      {showdown && <ShowdownWatch showdown={showdown} pace={pace} breaking={watched.breaking} />}
      {result && <Ending result={result} kind={fight.battleKind} />}
    </div>
  );
}
