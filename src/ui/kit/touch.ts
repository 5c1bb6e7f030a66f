export { isTouchDevice } from './input/device';
export { useInstructions } from './input/prompts';
