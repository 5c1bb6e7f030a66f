import sunrise from 'virtual:glyph/sunrise';
import type { ReactElement } from 'react';
import { glyph } from '../../art/kit/glyph';
import { firstTryOn } from '../../save/dailyTries';
import { FILES } from '../../save/files';
import { Button } from '../kit/Button';
import { useStorage, useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { useToday } from '../oaths/useToday';

const SUNRISE = glyph(sunrise, '#ffe9a8');

/** The way to the daily road, with how today's stands. It is gold until that has been tried. */
export function DailyButton({ onClick }: { onClick: () => void }): ReactElement {
  const { t } = useText();
  const storage = useStorage();
  const tried = firstTryOn(storage, useToday());

  function stateOf(): string {
    if (!tried) return t('menu.daily.fresh');
    const { result } = tried;
    if (result)
      return t(result.won ? 'menu.daily.won' : 'menu.daily.lost', { score: result.score });
    return t(storage.read(FILES.dailyRun) === null ? 'menu.daily.tried' : 'menu.daily.going');
  }

  return (
    <Tooltip content={t('menu.hint.daily')}>
      <Button
        size="large"
        tone={tried ? 'wood' : 'gold'}
        icon={SUNRISE}
        onClick={() => onClick()}
        className="mt-auto mr-3 mb-3 h-18 flex-none compact:mr-1.5 compact:mb-1.5 compact:h-12 compact:px-2.5"
      >
        <span className="text-left text-[23px] leading-6 compact:text-base compact:leading-4.5">
          {t('menu.daily.title')}{' '}
          <span className="block text-base leading-5 compact:text-xs compact:leading-3.5">
            {stateOf()}
          </span>
        </span>
      </Button>
    </Tooltip>
  );
}
