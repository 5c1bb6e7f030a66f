import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { InvalidArgumentError, program } from 'commander';
import { build, preview } from 'vite';
import { findChromium } from '../support/chromium';
import type { Recording } from './page';

const PAGE = 'tests/bench/index.html';
const VIEWPORT = { width: 1280, height: 720 };
const WARM_UP_SECONDS = 2;

function positiveNumber(text: string): number {
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError('It must be a number above 0.');
}

async function record(url: string, seconds: number): Promise<Recording> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.goto(url);
    await page.locator('[data-stage="ready"]').waitFor({ timeout: 120_000 });
    await page.evaluate((length) => recordFrames(length), WARM_UP_SECONDS);
    return await page.evaluate((length) => recordFrames(length), seconds);
  } finally {
    await browser.close();
  }
}

/** Builds the page as the game is built, and serves it on a free port for one recording. */
async function measure(seconds: number): Promise<Recording> {
  const outDir = await mkdtemp(join(tmpdir(), 'heroes-bench-'));
  try {
    await build({ logLevel: 'error', build: { outDir, rolldownOptions: { input: PAGE } } });
    const server = await preview({ logLevel: 'error', build: { outDir }, preview: { port: 0 } });
    return await record(`${server.resolvedUrls!.local[0]}${PAGE}`, seconds).finally(server.close);
  } finally {
    await rm(outDir, { recursive: true });
  }
}

function summarise({ frameMs, fewestEnemies, ticks }: Recording) {
  const rounded = (value: number) => Number(value.toFixed(1));
  const sorted = frameMs.toSorted((a, b) => a - b);
  const percentile = (percent: number) =>
    rounded(sorted[Math.ceil((sorted.length * percent) / 100) - 1]!);
  const seconds = frameMs.reduce((sum, each) => sum + each, 0) / 1000;
  return {
    enemies: fewestEnemies,
    seconds: rounded(seconds),
    framesPerSecond: rounded(frameMs.length / seconds),
    ticksPerSecond: rounded(ticks / seconds),
    frameMs: {
      p50: percentile(50),
      p95: percentile(95),
      p99: percentile(99),
      max: percentile(100),
    },
  };
}

const options = program
  .name('npm run bench --')
  .description('Measures the frame rate of a battle with 200 enemies in headless Chromium.')
  .option('--seconds <seconds>', 'how long to measure for', positiveNumber, 10)
  .option('--json', 'print the figures as JSON')
  .parse()
  .opts<{ seconds: number; json?: boolean }>();

const figures = summarise(await measure(options.seconds));
const { p50, p95, p99, max } = figures.frameMs;
const report = [
  `${figures.enemies} enemies alive for ${figures.seconds} s at ${VIEWPORT.width}x${VIEWPORT.height}`,
  `${figures.framesPerSecond} frames a second, ${figures.ticksPerSecond} ticks a second`,
  `Frame time in ms: median ${p50}, 95th percentile ${p95}, 99th ${p99}, longest ${max}`,
];
console.log(options.json ? JSON.stringify(figures) : report.join('\n'));
