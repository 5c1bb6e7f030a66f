// Every Korean namespace. Each has its twin in english.ts.
export { common } from './ko/common';
export { credits } from './ko/credits';
export { menu } from './ko/menu';
export { saves } from './ko/saves';
export { settings } from './ko/settings';
