import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { compareBattles, compareDuels, type Comparison } from '../../play/practice/comparison';
import {
  originalOf,
  practiceStorage,
  practiseBattle,
  practiseDuel,
} from '../../play/practice/practice';
import type { Bookmark, Moment } from '../../replay/bookmark';
import type { SavedReplay } from '../../replay/savedReplay';
import type { BattleStep, DuelStep } from '../../replay/steps';
import { summaryOf } from '../../rules/battle/summary';
import type { GameStorage } from '../../save/storage';
import { BattleScreen } from '../battle/BattleScreen';
import { HoldersContext } from '../cards/holders';
import { DuelScreen } from '../duel/DuelScreen';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { PracticeContext } from '../menu/practice';
import { isFight } from './fights';
import { PracticeResult } from './PracticeResult';
import { PracticeFrame, PlayOnButton } from './PracticeParts';
import { useViewing } from './useViewing';

interface FightProps<Fight> {
  fight: Fight;
  moment: Moment;
  storage: GameStorage;
  onEnded: (comparison: Comparison) => void;
  onBack: () => void;
}

function PracticeBattle(props: FightProps<BattleStep>): ReactElement {
  const { fight, moment, storage, onEnded, onBack } = props;
  const catalogue = useCatalogue();
  const [session] = useState(() => practiseBattle(catalogue, fight, moment, storage));
  const heroes = useMemo(() => fight.setup.heroes.map(({ hero }) => hero), [fight]);
  useEffect(
    () => session.onLeave(() => onEnded(compareBattles(fight, summaryOf(session.battle)))),
    [session, fight, onEnded],
  );
  return (
    <HoldersContext value={heroes}>
      <BattleScreen session={session} onSuspend={onBack}>
        <PlayOnButton session={session} />
      </BattleScreen>
    </HoldersContext>
  );
}

function PracticeDuel(props: FightProps<DuelStep>): ReactElement {
  const { fight, moment, storage, onEnded, onBack } = props;
  const catalogue = useCatalogue();
  const { t } = useText();
  const [session] = useState(() => practiseDuel(catalogue, fight, moment, storage));
  return (
    <DuelScreen
      session={session}
      title={t('practice.duel')}
      onDone={() => onEnded(compareDuels(catalogue, fight, session.commands))}
      onLeave={onBack}
    />
  );
}

interface TryProps {
  fight: BattleStep | DuelStep;
  moment: Moment;
  onRetry: () => void;
  onBack: () => void;
}

function Try({ fight, moment, onRetry, onBack }: TryProps): ReactElement {
  const [storage] = useState(practiceStorage);
  const [comparison, onEnded] = useState<Comparison | null>(null);
  const shared = { moment, storage, onEnded, onBack };
  return (
    <PracticeContext value={{ storage, onRetry }}>
      {fight.kind === 'battle' ? (
        <PracticeBattle fight={fight} {...shared} />
      ) : (
        <PracticeDuel fight={fight} {...shared} />
      )}
      <PracticeFrame />
      {comparison && <PracticeResult {...{ comparison, onRetry, onBack }} />}
    </PracticeContext>
  );
}

interface PracticeProps {
  replay: SavedReplay;
  bookmark: Bookmark;
  onBack: () => void;
}

/** A replay's fight, played out from a bookmark with the real interface, as often as is wanted. */
export function Practice({ replay, bookmark, onBack }: PracticeProps): ReactElement | null {
  const viewing = useViewing(replay);
  const [tries, setTries] = useState(0);
  if (viewing.status !== 'ready') return null;
  const shown = viewing.steps.filter(isFight)[bookmark.fight];
  const fight = shown && originalOf(shown, viewing.liveHash);
  if (!fight) throw new Error('Only a fight under today’s rules can be taken over');
  const onRetry = (): void => setTries(tries + 1);
  return <Try key={tries} moment={bookmark} {...{ fight, onRetry, onBack }} />;
}
