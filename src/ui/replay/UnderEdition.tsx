import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { Edition } from '../../replay/releases/releases';
import type { HostName } from '../../rules/effects/operationRule';
import type { Translator } from '../../text/translator';
import { HostNameContext } from '../cards/hostName';
import { PrintedContext } from '../cards/usePrinted';
import { ServicesContext, useProvided } from '../kit/services';

interface UnderEditionProps {
  edition: Edition;
  /** Its own words for effects, if it has any. */
  text: Translator | undefined;
  hostName: HostName;
  children: ReactNode;
}

/** Cards, relics and mutations in here read as they did under the rules of a replay. */
export function UnderEdition({
  edition,
  text,
  hostName,
  children,
}: UnderEditionProps): ReactElement {
  const { printed, printedInDuels = printed } = edition.rulebook;
  const services = useProvided(ServicesContext);
  const worded = useMemo(() => (text ? { ...services, text } : services), [services, text]);
  return (
    <ServicesContext value={worded}>
      <HostNameContext value={hostName}>
        <PrintedContext value={hostName === 'duel' ? printedInDuels : printed}>
          {children}
        </PrintedContext>
      </HostNameContext>
    </ServicesContext>
  );
}
