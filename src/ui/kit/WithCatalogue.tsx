import { use, type ReactNode } from 'react';
import { CatalogueContext } from './catalogue';
import { Downloaded } from './Downloaded';
import { ServicesContext, useProvided } from './services';

interface WithCatalogueProps {
  whileWaiting?: ReactNode;
  children: ReactNode;
}

/** Fetches the catalogue, which the title does without, for `useCatalogue` in its children. */
export function WithCatalogue({ whileWaiting, children }: WithCatalogueProps): ReactNode {
  const { loadCatalogue } = useProvided(ServicesContext);
  if (use(CatalogueContext)) return children;
  return (
    <Downloaded load={loadCatalogue} whileWaiting={whileWaiting}>
      {(catalogue) => <CatalogueContext value={catalogue}>{children}</CatalogueContext>}
    </Downloaded>
  );
}
