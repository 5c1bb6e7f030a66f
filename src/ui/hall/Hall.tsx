import { useState, type ReactElement } from 'react';
import { BackButton } from '../kit/BackButton';
import { Banner } from '../kit/Banner';
import { BottomBar } from '../kit/BottomBar';
import { Choice } from '../kit/Choice';
import { Page } from '../kit/Page';
import { useText } from '../kit/services';
import { HALL_TABS } from './tabs';

export function Hall({ onBack }: { onBack: () => void }): ReactElement {
  const { t } = useText();
  const [tabId, setTabId] = useState('runs');
  const tab = HALL_TABS.find(({ id }) => id === tabId);
  return (
    <Page
      start={<BackButton onClick={onBack} className="" />}
      heading={<Banner className="">{t('menu.hall')}</Banner>}
      footer={
        <BottomBar>
          <Choice
            label={t('menu.hall')}
            options={HALL_TABS.map(({ id, label, icon }) => ({ value: id, label: t(label), icon }))}
            value={tabId}
            onChange={setTabId}
          />
        </BottomBar>
      }
      className="flex flex-col"
    >
      {tab && <tab.Body />}
    </Page>
  );
}
