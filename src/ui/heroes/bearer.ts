import { createContext } from 'react';
import type { Reader } from '../../rules/effects/operationRule';

/** Reads field figures with the power of the hero whose traits are on show. */
export const BearerContext = createContext<Reader | undefined>(undefined);
