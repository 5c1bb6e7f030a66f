import { useEffect, useState, type ReactNode } from 'react';
import { ServicesContext, useProvided } from '../kit/services';

/**
 * Tells the player if opening their saves changes them. It judges them as they stood when it was
 * first drawn, since a mode may save over them before the catalogue has arrived.
 */
export function ChangesNotice({ mayDownload = true }: { mayDownload?: boolean }): ReactNode {
  const { storage, loadCatalogue } = useProvided(ServicesContext);
  const [files] = useState(storage.readAll);
  const [notice, setNotice] = useState<ReactNode>(null);

  useEffect(() => {
    if (!mayDownload || Object.keys(files).length === 0) return;
    Promise.all([import('./ChangesDialog'), loadCatalogue()]).then(
      ([{ ChangesDialog }, catalogue]) =>
        setNotice(<ChangesDialog catalogue={catalogue} files={files} />),
      // A failed download is reported when the player asks for a mode.
      () => {},
    );
  }, [mayDownload, files, loadCatalogue]);

  return notice;
}
