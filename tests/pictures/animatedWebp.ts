// ImageMagick 6 writes an empty file when asked for an animated WebP, so it only encodes each frame.
import { execFileSync } from 'node:child_process';

export interface Frame {
  readonly file: string;
  ms: number;
}

const WIDTH = 720;
const HEIGHT = 405;
const RAW = ['-size', `${WIDTH}x${HEIGHT}`, '-depth', '8'];
const QUALITY = '65';
/** The encoder's own block, so that one left clear costs next to nothing. */
const BLOCK = 16;
/** A change of a channel by up to this much is not worth drawing. */
const TOLERANCE = 14;
const IS_ANIMATED_WITH_ALPHA = 0b10010;

function whole(value: number, bytes: number): Buffer {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntLE(value, 0, bytes);
  return buffer;
}

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  const padding = Buffer.alloc(body.length % 2);
  return Buffer.concat([Buffer.from(name), whole(body.length, 4), body, padding]);
}

function pixelsOf(file: string): Buffer {
  const options = ['-resize', `${WIDTH}x${HEIGHT}!`, '-depth', '8'];
  return execFileSync('convert', [file, ...options, 'rgba:-'], { maxBuffer: WIDTH * HEIGHT * 8 });
}

/** Where each row of a block starts and ends, in bytes. */
function rowsOfBlock(left: number, top: number): [start: number, end: number][] {
  return Array.from({ length: Math.min(BLOCK, HEIGHT - top) }, (_, row) => {
    const start = ((top + row) * WIDTH + left) * 4;
    return [start, start + BLOCK * 4];
  });
}

/** The blocks that differ from what is shown, on a clear ground. They are drawn on `shown` too. */
function changesTo(shown: Buffer, pixels: Buffer): Buffer {
  // The clear pixels keep their colours, or the encoder would blur black into each block's edge.
  const changes = Buffer.from(pixels.map((value, at) => (at % 4 === 3 ? 0 : value)));
  const differs = ([start, end]: [number, number]) =>
    pixels
      .subarray(start, end)
      .some((value, at) => Math.abs(value - shown[start + at]!) > TOLERANCE);
  for (let top = 0; top < HEIGHT; top += BLOCK) {
    for (let left = 0; left < WIDTH; left += BLOCK) {
      const rows = rowsOfBlock(left, top);
      if (!rows.some(differs)) continue;
      for (const [start, end] of rows) {
        for (const target of [changes, shown]) pixels.copy(target, start, start, end);
      }
    }
  }
  return changes;
}

/** A still's chunks of alpha and colour, without its headers. */
function encode(pixels: Buffer): Buffer {
  const options = [...RAW, 'rgba:-', '-quality', QUALITY, 'webp:-'];
  const still = execFileSync('convert', options, { input: pixels });
  const isExtended = still.toString('ascii', 12, 16) === 'VP8X';
  return still.subarray(isExtended ? 30 : 12);
}

export function animatedWebp(frames: readonly Frame[]): Buffer {
  const size = Buffer.concat([whole(WIDTH - 1, 3), whole(HEIGHT - 1, 3)]);
  const corner = Buffer.alloc(6);
  const clearAndEndless = Buffer.alloc(6);
  const blended = Buffer.alloc(1);
  const shown = Buffer.alloc(WIDTH * HEIGHT * 4);
  const pictures = frames.map(({ file, ms }) =>
    chunk('ANMF', corner, size, whole(ms, 3), blended, encode(changesTo(shown, pixelsOf(file)))),
  );
  const header = chunk('VP8X', whole(IS_ANIMATED_WITH_ALPHA, 4), size);
  return chunk('RIFF', Buffer.from('WEBP'), header, chunk('ANIM', clearAndEndless), ...pictures);
}
