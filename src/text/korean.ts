// Every Korean namespace. Each has its twin in english.ts.
export { common } from './ko/common';
export { credits } from './ko/credits';
export { menu } from './ko/menu';
export { saves } from './ko/saves';
export { settings } from './ko/settings';
export { inspector } from './ko/inspector';
export { to, conditions as if, plus, grows, on, trigger } from './ko/effects';
export { modifier } from './ko/modifier';
export { op } from './ko/op';
export { card } from './ko/card';
export { relic } from './ko/relic';
export { job } from './ko/job';
export { cardKind, cards, keyword } from './ko/keyword';
export { event, eventEffects } from './ko/events';
export { chapter, nodeType, fieldEncounter, runRefusal, stockName } from './ko/journey';
export { sheet } from './ko/sheet';
