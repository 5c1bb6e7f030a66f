// Every English namespace. Each has its twin in korean.ts.
export { common } from './en/common';
export { credits } from './en/credits';
export { menu } from './en/menu';
export { saves } from './en/saves';
export { settings } from './en/settings';
export { inspector } from './en/inspector';
export { to, conditions as if, plus, grows, on, trigger } from './en/effects';
export { modifier } from './en/modifier';
export { op } from './en/op';
export { card } from './en/card';
export { relic } from './en/relic';
export { job } from './en/job';
export { cardKind, cards, keyword } from './en/keyword';
export { event, eventEffects } from './en/events';
export { chapter, nodeType, fieldEncounter, runRefusal, stockName } from './en/journey';
export { sheet } from './en/sheet';
