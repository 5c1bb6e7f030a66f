// Every English namespace. Each has its twin in korean.ts.
export { common } from './en/common';
export { credits } from './en/credits';
export { menu } from './en/menu';
export { saves } from './en/saves';
export { settings } from './en/settings';
