/**
 * Runs in the page, so it uses nothing from outside itself. Lists what is wrong with the layout: a
 * frame that leaves room unused, small text, small controls where a finger presses them, things that
 * overlap, are cut or spill from their box, and tooltips out of the frame.
 *
 * What is inside `data-floats`, such as a ring menu, may cover the rest of the screen. The children
 * of `data-fanned`, such as a hand of cards, may cover each other.
 */
export async function layoutFaults(): Promise<string[]> {
  /** In game pixels. */
  const SLACK = 2;
  /** A box this narrow holds words for screen readers only. */
  const HIDDEN_WIDTH = 16;
  /** In CSS pixels. */
  const SMALLEST_TEXT = 12;
  const SMALLEST_CONTROL = 44;
  const CONTROL = 'button, a[href], input, [role="button"], [role="slider"]';
  const TOOLTIP = '[data-radix-popper-content-wrapper] > *';
  const HAS_TOOLTIP = '[data-holdable][data-state]';
  const frame = document.querySelector<HTMLElement>('[data-frame]')!;
  const boxOf = (element: Element) => element.getBoundingClientRect();
  /** Texts share most of their ancestors, so each is asked about once. */
  function once<Answer>(ask: (element: Element) => Answer) {
    const answers = new Map<Element, Answer>();
    return (element: Element) => {
      if (!answers.has(element)) answers.set(element, ask(element));
      return answers.get(element)!;
    };
  }
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  const nextFrame = () => new Promise(requestAnimationFrame);

  async function settle() {
    await nextFrame();
    // React may take some frames to follow a resize.
    for (let waited = 0; waited < 120; waited += 1) {
      if (Math.abs(boxOf(frame).height - innerHeight) < 2) break;
      await nextFrame();
    }
    await nextFrame();
    await document.fonts.ready;
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  }

  function isInside(inner: DOMRect, outer: DOMRect) {
    const slack = SLACK * scale;
    const fitsAcross = inner.left >= outer.left - slack && inner.right <= outer.right + slack;
    return fitsAcross && inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
  }

  /** The letters of each line, without the font's empty margins above and below them. */
  function linesOf(text: Node) {
    const range = document.createRange();
    range.selectNodeContents(text);
    return [...range.getClientRects()].map(
      ({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6),
    );
  }

  const lookOf = once((element) => {
    const { overflow, overflowX, overflowY, position, display, backgroundImage, backgroundColor } =
      getComputedStyle(element);
    const isPainted = backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)';
    return { overflow, overflowX, overflowY, position, display, isPainted, bounds: boxOf(element) };
  });

  const zoomOf: (element: Element) => number = once((element) => {
    const style = getComputedStyle(element);
    const { c, d } = new DOMMatrix(style.transform);
    const own = Math.hypot(c, d) * (parseFloat(style.scale.split(' ').at(-1)!) || 1);
    return element.parentElement ? own * zoomOf(element.parentElement) : own;
  });

  function faultOf(text: Node): 'is cut' | 'spills' | undefined {
    const lines = linesOf(text);
    let isInFlow = true;
    for (let box = text.parentElement; box && frame.contains(box); box = box.parentElement) {
      const { overflow, overflowX, overflowY, position, display, isPainted, bounds } = lookOf(box);
      if (display === 'contents') continue;
      if (overflowY === 'auto') return box.scrollWidth > box.clientWidth ? 'is cut' : undefined;
      if (overflowX === 'auto') return box.scrollHeight > box.clientHeight ? 'is cut' : undefined;
      const fits = lines.every((line) => isInside(line, bounds));
      if (overflow !== 'visible' && bounds.width < HIDDEN_WIDTH * scale) return undefined;
      if (overflow !== 'visible' && !fits) return 'is cut';
      if (isInFlow && isPainted && !fits) return 'spills';
      if (position === 'absolute') isInFlow = false;
    }
    return undefined;
  }

  function textsIn(root: Element) {
    return [root, ...root.querySelectorAll('*')]
      .filter((element) =>
        element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
      )
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node instanceof Text && node.data.trim());
  }

  function isForScreenReaders(element: Element) {
    return element.closest('.sr-only') !== null || boxOf(element).width < 2;
  }

  /** The height of its letters on the page, through every transform. */
  function fontSizeOf(text: Node) {
    const element = text.parentElement!;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (element instanceof SVGGraphicsElement) {
      const { a, b } = element.getScreenCTM()!;
      return size * Math.hypot(a, b);
    }
    return size * zoomOf(element);
  }

  function overlapOf(a: DOMRect, b: DOMRect) {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  }

  function scrollersOf(element: Element) {
    const scrollers: Element[] = [];
    for (let box = element.parentElement; box && box !== frame; box = box.parentElement) {
      const { overflowX, overflowY } = lookOf(box);
      if (overflowX === 'auto' || overflowY === 'auto') scrollers.push(box);
    }
    return scrollers;
  }

  function nameOf(control: Element) {
    return (control.getAttribute('aria-label') ?? control.textContent).slice(0, 40);
  }

  /** A word or a full stop does not say where it is. */
  function contextOf(text: Node) {
    const control = text.parentElement!.closest(CONTROL);
    return control ? `, in "${nameOf(control)}"` : '';
  }

  function controlFaults(control: Element) {
    // A slider is pressed anywhere along its track.
    const target = control.matches('[role="slider"]')
      ? control.parentElement!.parentElement!
      : control;
    const { width, height } = boxOf(target);
    const isSmall = 'finger' in frame.dataset && Math.min(width, height) < SMALLEST_CONTROL - 0.5;
    const isCut = scrollersOf(control).length === 0 && !isInside(boxOf(control), boxOf(frame));
    return [
      ...(isSmall ? [`is ${Math.round(width)} by ${Math.round(height)}`] : []),
      ...(isCut ? ['is cut'] : []),
    ].map((fault) => `The control "${nameOf(control)}" ${fault}`);
  }

  function overlapFaults(texts: Node[], controls: Element[]) {
    const parts = [
      ...controls.map((each) => ({ element: each, name: nameOf(each), boxes: [boxOf(each)] })),
      ...texts.map((each) => ({
        element: each.parentElement as Element,
        name: each.textContent!,
        boxes: linesOf(each),
      })),
    ].map(({ element, name, boxes }) => ({
      element,
      name,
      boxes: boxes.map((box) => scrollersOf(element).map(boxOf).reduce(overlapOf, box)),
      layer: element.closest('[data-floats]'),
      leaf: element.closest('[data-fanned] > *'),
    }));
    const isMore = ({ width, height }: DOMRect) => Math.min(width, height) > SLACK * scale;
    return parts.flatMap((a, index) =>
      parts.slice(index + 1).flatMap((b) => {
        const isFanned = a.leaf !== b.leaf && a.leaf?.parentElement === b.leaf?.parentElement;
        if (isFanned || a.layer !== b.layer) return [];
        const overlaps = a.boxes.some((box) =>
          b.boxes.some((other) => isMore(overlapOf(box, other))),
        );
        if (!overlaps) return [];
        const isNested = a.element.contains(b.element) || b.element.contains(a.element);
        return isNested ? [] : [`"${a.name}" overlaps "${b.name}"`];
      }),
    );
  }

  async function tooltipOf(control: HTMLElement) {
    // Focus opens a tooltip only for a player who moves it by keys.
    window.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown' }));
    // A dialog may have handed it focus already.
    control.blur();
    control.focus({ preventScroll: true });
    await nextTask();
    await nextTask();
    const id = `${control.getAttribute('aria-describedby')}`;
    const tooltip = document.getElementById(id)?.closest(TOOLTIP);
    for (const animation of tooltip?.getAnimations() ?? []) animation.finish();
    const seen = tooltip && { box: boxOf(tooltip), words: tooltip.textContent };
    control.blur();
    return seen;
  }

  function controlsNearestEdges(root: Element) {
    const controls = [...root.querySelectorAll<HTMLElement>(HAS_TOOLTIP)]
      .filter((control) => control.checkVisibility())
      .filter((control) =>
        [...scrollersOf(control), frame].every((box) => isInside(boxOf(control), boxOf(box))),
      );
    const gaps: ((box: DOMRect) => number)[] = [
      (box) => box.left,
      (box) => box.top,
      (box) => -box.right,
      (box) => -box.bottom,
    ];
    return new Set(
      gaps.flatMap((gap) => controls.toSorted((a, b) => gap(boxOf(a)) - gap(boxOf(b))).slice(0, 1)),
    );
  }

  await settle();
  const faults: string[] = [];
  const scale = boxOf(frame).width / frame.offsetWidth;
  const view = new DOMRect(0, 0, innerWidth, innerHeight);
  if (!isInside(boxOf(frame), view) || !isInside(view, boxOf(frame))) {
    faults.push('The frame does not fill the window');
  }

  const uppermost = [...frame.querySelectorAll('[role="dialog"]')].at(-1) ?? frame;
  const texts = textsIn(uppermost).filter((text) => !isForScreenReaders(text.parentElement!));
  const controls = [...uppermost.querySelectorAll(CONTROL)].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && !isForScreenReaders(each),
  );
  for (const text of texts) {
    const fault = faultOf(text);
    if (fault) faults.push(`"${text.textContent}" ${fault}${contextOf(text)}`);
    const size = fontSizeOf(text);
    if (size < SMALLEST_TEXT - 0.05) faults.push(`"${text.textContent}" is ${size.toFixed(1)} px`);
  }
  faults.push(...controls.flatMap(controlFaults), ...overlapFaults(texts, controls));
  // Tooltips are slow to open, and a screen's tabs and panels share the controls at its edges.
  const tried: Set<string> = (window.triedTooltips ??= new Set());
  for (const control of controlsNearestEdges(uppermost)) {
    const trial = JSON.stringify([view, boxOf(control), control.outerHTML]);
    if (tried.has(trial)) continue;
    const tooltip = await tooltipOf(control);
    if (!tooltip) faults.push(`No tooltip opens for ${control.outerHTML.slice(0, 160)}`);
    else if (!isInside(tooltip.box, boxOf(frame))) {
      faults.push(`The tooltip "${tooltip.words}" leaves the frame`);
    } else tried.add(trial);
  }
  return faults;
}
