import { useState, type ReactElement } from 'react';
import { Choice } from '../kit/Choice';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { GamepadSettings } from './GamepadSettings';
import { GeneralSettings } from './GeneralSettings';
import { KeySettings } from './KeySettings';
import { SavedData } from './SavedData';

/** The settings, for a wooden panel or a dialog to hold. */
export function SettingsPanel({ canImport = false }: { canImport?: boolean }): ReactElement {
  const { t } = useText();
  const [page, setPage] = useState<'general' | 'keys' | 'gamepad' | 'savedData'>('general');
  return (
    <div className="flex min-h-0 w-170 max-w-full flex-col gap-3 compact:flex-row compact:gap-1.5">
      <Choice
        label={t('settings.title')}
        size="medium"
        value={page}
        onChange={setPage}
        className="compact:w-21 compact:flex-none compact:flex-col compact:*:max-h-16 compact:*:px-1 compact:*:text-[15px]/4 compact:*:whitespace-normal"
        options={[
          { value: 'general', label: t('settings.general') },
          { value: 'keys', label: t('settings.keys') },
          { value: 'gamepad', label: t('settings.gamepad.title') },
          { value: 'savedData', label: t('settings.savedData') },
        ]}
      />
      <Panel
        surface="paper"
        className="flex min-h-0 min-w-0 flex-col px-4 pt-2 pb-4 compact:flex-1 compact:p-1 compact:pb-2"
      >
        <div key={page} className="h-98 scrolls px-2 py-1 compact:py-0">
          {page === 'general' && <GeneralSettings />}
          {page === 'keys' && <KeySettings />}
          {page === 'gamepad' && <GamepadSettings />}
          {page === 'savedData' && <SavedData canImport={canImport} />}
        </div>
      </Panel>
    </div>
  );
}
