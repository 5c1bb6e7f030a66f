import { sharedOperations } from './effects';

export const op = { ...sharedOperations };
