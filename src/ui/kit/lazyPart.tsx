import type { ComponentType, ReactNode } from 'react';
import { Downloaded } from './Downloaded';

/** A component whose code is fetched when it is first shown. */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  whileWaiting: ReactNode = null,
): ComponentType<Props> {
  return function LazyPart(props) {
    return (
      <Downloaded load={load} whileWaiting={whileWaiting}>
        {(Part) => <Part {...props} />}
      </Downloaded>
    );
  };
}
