import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { Edition } from '../../replay/releases/releases';
import type { Translator } from '../../text/translator';
import { PrintedContext } from '../cards/usePrinted';
import { ServicesContext, useProvided } from '../kit/services';

interface UnderEditionProps {
  edition: Edition;
  /** Its own words for effects, if it has any. */
  text: Translator | undefined;
  children: ReactNode;
}

/** Cards, relics and mutations in here read as they did under the rules of a replay. */
export function UnderEdition({ edition, text, children }: UnderEditionProps): ReactElement {
  const services = useProvided(ServicesContext);
  const worded = useMemo(() => (text ? { ...services, text } : services), [services, text]);
  return (
    <ServicesContext value={worded}>
      <PrintedContext value={edition.rulebook.printed}>{children}</PrintedContext>
    </ServicesContext>
  );
}
