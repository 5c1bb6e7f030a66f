/**
 * Runs in the page, so it uses nothing from outside itself. Lists what is wrong with the layout: a
 * frame that does not fit, text that is cut or spills from its box, and tooltips out of the frame.
 */
export async function layoutFaults(): Promise<string[]> {
  /** In game pixels. */
  const SLACK = 2;
  /** A box this narrow holds words for screen readers only. */
  const HIDDEN_WIDTH = 16;
  const TOOLTIP = '[data-radix-popper-content-wrapper]';
  const HAS_TOOLTIP = '[data-holdable][data-state]';
  const frame = document.querySelector<HTMLElement>('[data-frame]')!;
  const boxOf = (element: Element) => element.getBoundingClientRect();
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  const nextFrame = () => new Promise(requestAnimationFrame);

  async function settle() {
    await nextFrame();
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

  function faultOf(text: Node): 'is cut' | 'spills' | undefined {
    const lines = linesOf(text);
    let isInFlow = true;
    for (let box = text.parentElement; box && frame.contains(box); box = box.parentElement) {
      const { overflow, overflowY, backgroundImage, backgroundColor, position, display } =
        getComputedStyle(box);
      if (display === 'contents') continue;
      if (overflowY === 'auto') return box.scrollWidth > box.clientWidth ? 'is cut' : undefined;
      const fits = lines.every((line) => isInside(line, boxOf(box)));
      if (overflow !== 'visible' && boxOf(box).width < HIDDEN_WIDTH * scale) return undefined;
      if (overflow !== 'visible' && !fits) return 'is cut';
      const isPainted = backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)';
      if (isInFlow && isPainted && !fits) return 'spills';
      if (position === 'absolute') isInFlow = false;
    }
    return undefined;
  }

  function textsIn(root: Element) {
    return [root, ...root.querySelectorAll('*')]
      .filter((element) => element.checkVisibility({ opacityProperty: true }))
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node instanceof Text && node.data.trim());
  }

  async function tooltipOf(control: HTMLElement) {
    control.focus({ preventScroll: true });
    await nextTask();
    await nextTask();
    const id = `${control.getAttribute('aria-describedby')}`;
    const tooltip = document.getElementById(id)?.closest(TOOLTIP);
    const seen = tooltip && { box: boxOf(tooltip), words: tooltip.textContent };
    control.blur();
    return seen;
  }

  function controlsNearestEdges(root: Element) {
    const controls = [...root.querySelectorAll<HTMLElement>(HAS_TOOLTIP)].filter((control) =>
      isInside(boxOf(control), boxOf(control.closest('.overflow-y-auto') ?? frame)),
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
  const fullScale = Math.min(innerWidth / frame.offsetWidth, innerHeight / frame.offsetHeight);
  const isInWindow = isInside(boxOf(frame), new DOMRect(0, 0, innerWidth, innerHeight));
  if (!isInWindow || Math.abs(scale - fullScale) > 0.01) faults.push('The frame does not fit');

  const uppermost = [...frame.querySelectorAll('[role="dialog"]')].at(-1) ?? frame;
  for (const text of textsIn(uppermost)) {
    const fault = faultOf(text);
    if (fault) faults.push(`"${text.textContent}" ${fault}`);
  }
  for (const control of controlsNearestEdges(uppermost)) {
    const tooltip = await tooltipOf(control);
    if (!tooltip) faults.push(`No tooltip opens for ${control.outerHTML}`);
    else if (!isInside(tooltip.box, boxOf(frame))) {
      faults.push(`The tooltip "${tooltip.words}" leaves the frame`);
    }
  }
  return faults;
}
