import { configure, getConfig } from '@testing-library/react';

// Each call of user-event is a gesture of its own, a second after the last. Within one, such as
// `dblClick`, no time passes.
let gestureTime = 0;
let depth = 0;
const { asyncWrapper } = getConfig();
configure({
  // The usual error prints the whole page, and a query that waits makes one at every try.
  getElementError: (message) => new Error(message ?? undefined),
  async asyncWrapper(gesture) {
    if (depth === 0) gestureTime += 1000;
    depth += 1;
    try {
      return await asyncWrapper(gesture);
    } finally {
      depth -= 1;
    }
  },
});
Object.defineProperty(Event.prototype, 'timeStamp', { get: () => gestureTime });

// jsdom lays nothing out, so it lacks the parts of a browser that measure and capture.
window.ResizeObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
};
window.IntersectionObserver = window.ResizeObserver as unknown as typeof IntersectionObserver;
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
