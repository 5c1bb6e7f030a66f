import { useReducer, type ReactElement } from 'react';
import { lazyPart } from '../kit/lazyPart';
import { WithCatalogue } from '../kit/WithCatalogue';
import { KeptAside } from './KeptAside';

// It checks files against every schema, which the title has no other need of.
const Transfer = lazyPart(async () => (await import('./Transfer')).Transfer);

/** Importing is for the title alone, since a game under way would save over what came in. */
export function SavedData({ canImport }: { canImport: boolean }): ReactElement {
  const [, readAgain] = useReducer((count: number) => count + 1, 0);
  return (
    <div className="flex flex-col divide-y-2 divide-dashed divide-[#dfbf80]">
      <WithCatalogue>
        <Transfer canImport={canImport} onImported={readAgain} />
      </WithCatalogue>
      <KeptAside />
    </div>
  );
}
