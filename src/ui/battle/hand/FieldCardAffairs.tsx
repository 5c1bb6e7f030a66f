import { useRef, useState, type ReactElement } from 'react';
import { choiceView } from '../../../play/battle/views/cardViews';
import { CardChoiceDialog } from '../../cards/CardChoiceDialog';
import { CardNews, MOST_NEWS, type NewsItem } from '../../cards/CardNews';
import { useBattleEvents, useView, type SessionProps } from '../useSession';
import { ForgeSparks, MOST_SPARKS, type SparkItem } from '../../cards/ForgeSparks';

export function FieldCardChoice({ session }: SessionProps): ReactElement | null {
  const choice = useView(session, choiceView);
  const choose = (pileCardId: number): void =>
    void session.send({ type: 'chooseCard', pileCardId });
  return choice && <CardChoiceDialog choice={choice} onChoose={choose} />;
}

export function FieldCardNews({ session }: SessionProps): ReactElement {
  const [items, setItems] = useState<readonly NewsItem[]>([]);
  const [sparks, setSparks] = useState<readonly SparkItem[]>([]);
  const count = useRef(0);
  useBattleEvents(session, (event) => {
    if (event.type === 'cardTempered') {
      count.current += 1;
      const spark = { key: String(count.current), event };
      setSparks((earlier) => [...earlier, spark].slice(-MOST_SPARKS));
    }
    // A discard is mostly the player's own doing here, and the field has no room for old news.
    if (event.type !== 'cardNews' || event.news === 'discarded') return;
    count.current += 1;
    const item = { key: String(count.current), event };
    setItems((earlier) => [...earlier, item].slice(-MOST_NEWS));
  });
  return (
    <>
      <CardNews items={items} className="bottom-full left-0 mb-6 compact:mb-2" />
      <ForgeSparks items={sparks} className="right-0 bottom-full mb-6 compact:mb-2" />
    </>
  );
}
