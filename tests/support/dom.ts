import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

afterEach(cleanup);

// jsdom lays nothing out, so it lacks the parts of a browser that measure and capture.
window.ResizeObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
};
window.matchMedia = (media) =>
  Object.assign(new EventTarget(), { media, matches: false }) as MediaQueryList;
Element.prototype.hasPointerCapture = () => false;
Element.prototype.setPointerCapture = () => {};
Element.prototype.releasePointerCapture = () => {};
Element.prototype.scrollIntoView = () => {};
Element.prototype.animate = (_, options) => {
  const animation = { onfinish: () => {}, cancel: () => clearTimeout(timer) };
  const timer = setTimeout(() => animation.onfinish(), Number(Object(options).duration));
  return animation as unknown as Animation;
};

// jsdom cannot rasterise a drawing.
vi.mock('../../src/art/atlas', () => ({ bakeAtlas: async () => new Map() }));
