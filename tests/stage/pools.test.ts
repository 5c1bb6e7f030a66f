import { afterEach, describe, expect, it, vi } from 'vitest';
import { SCREEN } from '../../src/art/kit/drawing';
import { ParticlePool } from '../../src/stage/effects/particles';
import { everyFrame } from '../../src/stage/everyFrame';
import { DepthList, STOREYS } from '../../src/stage/paint/depthList';
import type { Brush } from '../../src/stage/sprites/brush';

const drawing = (markup: string) => ({ markup, bounds: { x: -20, y: -40, width: 40, height: 44 } });

function flushed(list: DepthList) {
  const drawn: string[] = [];
  list.flush({
    pose: (pose) => drawn.push(pose.drawing.markup),
    cover: (pose) => drawn.push(pose.drawing.markup),
  });
  return drawn;
}

describe('the depth list', () => {
  it('draws by storey, then from back to front, then in the order given', () => {
    const list = new DepthList([], SCREEN);
    list.add(drawing('bat'), { x: 0, y: 10 }).storey = STOREYS.flying;
    list.add(drawing('near'), { x: 0, y: 300 });
    list.add(drawing('beside it'), { x: 50, y: 300 });
    list.add(drawing('gate'), { x: 0, y: 310 }).setback = 32;
    list.add(drawing('far'), { x: 0, y: -5000 });
    list.add(drawing('body'), { x: 0, y: 600 }).storey = STOREYS.fallen;
    expect(flushed(list)).toEqual(['body', 'far', 'gate', 'near', 'beside it', 'bat']);
  });

  it('draws a prop again only while it hides somebody', () => {
    const list = new DepthList([{ drawing: drawing('tree'), x: 100, y: 200 }], SCREEN);
    const drawnWithOneAt = (x: number, y: number, storey: 1 | 2 = STOREYS.standing) => {
      list.add(drawing('unit'), { x, y }).storey = storey;
      return flushed(list);
    };
    expect(drawnWithOneAt(110, 180)).toEqual(['unit', 'tree']);
    expect(drawnWithOneAt(110, 205)).toEqual(['unit']);
    expect(drawnWithOneAt(300, 180)).toEqual(['unit']);
    expect(drawnWithOneAt(110, 180, STOREYS.flying)).toEqual(['unit']);
  });

  it('uses its entries again in the next frame, as good as new', () => {
    const list = new DepthList([], SCREEN);
    const first = list.add(drawing('ghost'), { x: 0, y: 0 });
    first.opacity = 0.5;
    flushed(list);
    expect(list.add(drawing('orc'), { x: 0, y: 0 })).toBe(first);
    expect(first.opacity).toBe(1);
  });
});

describe('a pool of particles', () => {
  const brush = { context: {} } as Brush;

  it('replaces its oldest, and is busy until that one has had half its life', () => {
    const pool = new ParticlePool(2);
    const look = vi.fn();
    for (const x of [1, 2, 3]) pool.spawn(look, { x, y: 0 }, 100);
    expect(pool.isBusy).toBe(true);
    pool.advance(50);
    expect(pool.isBusy).toBe(false);
    pool.paint(brush);
    expect(look.mock.calls.map(([, x]) => x).sort()).toEqual([2, 3]);
  });

  it('asks for one more frame after its last particle, to wipe it', () => {
    const pool = new ParticlePool(2);
    pool.spawn(vi.fn(), { x: 0, y: 0 }, 100);
    expect([pool.advance(100), pool.advance(100)]).toEqual([true, false]);
  });
});

describe('the frame loop', () => {
  afterEach(() => vi.unstubAllGlobals());

  it('lets a draw that each frame asks for run before the next, so none is skipped', () => {
    const waiting: FrameRequestCallback[] = [];
    vi.stubGlobal('requestAnimationFrame', (callback) => waiting.push(callback));
    vi.stubGlobal('cancelAnimationFrame', () => {});
    const log: string[] = [];
    const stop = everyFrame(() => {
      log.push('step');
      requestAnimationFrame(() => log.push('draw'));
      if (log.length > 3) stop();
    });
    for (let frame = 0; frame < 5; frame += 1) waiting.splice(0).forEach((run) => run(frame));
    expect(log).toEqual(['step', 'draw', 'step', 'draw', 'step', 'draw']);
  });
});
