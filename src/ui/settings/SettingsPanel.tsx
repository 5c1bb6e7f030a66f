import { useState, type ReactElement } from 'react';
import { Choice } from '../kit/Choice';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { GeneralSettings } from './GeneralSettings';
import { KeySettings } from './KeySettings';
import { SavedData } from './SavedData';

/** The settings, for a wooden panel or a dialog to hold. */
export function SettingsPanel({ canImport = false }: { canImport?: boolean }): ReactElement {
  const { t } = useText();
  const [page, setPage] = useState<'general' | 'keys' | 'savedData'>('general');
  return (
    <div className="flex w-170 flex-col gap-3">
      <Choice
        label={t('settings.title')}
        size="medium"
        value={page}
        onChange={setPage}
        options={[
          { value: 'general', label: t('settings.general') },
          { value: 'keys', label: t('settings.keys') },
          { value: 'savedData', label: t('settings.savedData') },
        ]}
      />
      <Panel surface="paper" className="h-105 px-6 pt-3 pb-5">
        {page === 'general' && <GeneralSettings />}
        {page === 'keys' && <KeySettings />}
        {page === 'savedData' && <SavedData canImport={canImport} />}
      </Panel>
    </div>
  );
}
