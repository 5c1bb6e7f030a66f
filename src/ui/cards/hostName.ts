import { createContext } from 'react';
import type { HostName } from '../../rules/effects/operationRule';

/** Where the cards and relics on a screen will be used, which decides how they read. */
export const HostNameContext = createContext<HostName>('field');
