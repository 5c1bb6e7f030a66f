import { useState, type ReactElement } from 'react';
import type { Departure } from '../../flow/mode';
import { replaceAddress } from '../kit/input/browserBack';
import { lazyPart } from '../kit/lazyPart';
import { MenuPage } from '../kit/MenuPage';
import { useText } from '../kit/services';
import { WithCatalogue } from '../kit/WithCatalogue';

// Both need the catalogue and the rules, which the title does without.
const DailyRoad = lazyPart(async () => (await import('./DailyRoad')).DailyRoad);
const SharedRoad = lazyPart(async () => (await import('./SharedRoad')).SharedRoad);

interface Ways {
  onDepart: (departure: Departure) => void;
  onBack: () => void;
}

export function DailyScreen({ onDepart, onBack }: Ways): ReactElement {
  const { t } = useText();
  return (
    <MenuPage title={t('menu.daily.title')} onBack={onBack} className="w-270">
      <WithCatalogue>
        <DailyRoad onDepart={onDepart} />
      </WithCatalogue>
    </MenuPage>
  );
}

/** Takes the link out of the address, so that a reload does not ask again. */
function forgetLink(): void {
  const address = new URL(location.href);
  address.searchParams.delete('road');
  address.searchParams.delete('beat');
  replaceAddress(address);
}

export function LinkScreen({ link, onDepart, onBack }: Ways & { link: string }): ReactElement {
  const { t } = useText();
  // Read once, since either answer takes it out of the address.
  const [beat] = useState(() => new URLSearchParams(location.search).get('beat'));
  function decline(): void {
    forgetLink();
    onBack();
  }
  function accept(departure: Departure): void {
    forgetLink();
    onDepart(departure);
  }
  return (
    <MenuPage title={t('link.title')} onBack={decline} className="w-270 has-[[role=alert]]:w-160">
      <WithCatalogue>
        <SharedRoad link={link} beat={beat} onDepart={accept} onDecline={decline} />
      </WithCatalogue>
    </MenuPage>
  );
}
