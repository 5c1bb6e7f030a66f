import { useState, type ReactElement } from 'react';
import { Choice } from '../kit/Choice';
import { useText } from '../kit/services';
import { CombatPage } from './CombatPage';
import type { FoughtBattle } from './foughtBattle';
import { MapPage } from './MapPage';
import { WavesPage } from './WavesPage';

const PAGES = { map: MapPage, waves: WavesPage, combat: CombatPage };
const PAGE_NAMES = ['map', 'waves', 'combat'] as const;

export function BattleReport(battle: FoughtBattle): ReactElement {
  const { t } = useText();
  const [page, setPage] = useState<keyof typeof PAGES>('map');
  const Page = PAGES[page];
  return (
    <div className="grid min-h-0 flex-1 grid-cols-1 grid-rows-[auto_minmax(0,1fr)] gap-3 compact:gap-1.5">
      <Choice
        label={t('report.title')}
        options={PAGE_NAMES.map((value) => ({ value, label: t(`report.pages.${value}`) }))}
        value={page}
        onChange={setPage}
        size="medium"
      />
      <Page {...battle} />
    </div>
  );
}
