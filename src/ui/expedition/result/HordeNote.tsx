import { useEffect, useState, type ReactElement } from 'react';
import { hordeSecondsIn } from '../../../replay/hordeTime';
import type { BattleReplay } from '../../../replay/replay';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { whenIdle } from '../../kit/whenIdle';

const PATIENCE_MS = 50;

/** Says so if the battle was lost after the horde had come. */
export function HordeNote({ battle }: { battle: BattleReplay }): ReactElement | null {
  const catalogue = useCatalogue();
  const { t } = useText();
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    let isWanted = true;
    async function carryOn(): Promise<boolean> {
      await whenIdle(PATIENCE_MS);
      return isWanted;
    }
    hordeSecondsIn(catalogue, battle, carryOn).then(
      (found) => isWanted && setSeconds(found),
      // A damaged replay costs the result only this line.
      () => undefined,
    );
    return () => {
      isWanted = false;
    };
  }, [catalogue, battle]);
  if (seconds === 0) return null;
  return (
    <p className="text-[15px] leading-4 text-loss compact:text-xs">
      {t('run.end.horde', { seconds })}
    </p>
  );
}
