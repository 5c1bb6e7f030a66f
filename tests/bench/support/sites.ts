import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview, type BuildOptions } from 'vite';

const BENCH_PAGE = 'tests/bench/page/index.html';

interface Site {
  url: string;
  close: () => Promise<void>;
}

async function buildAndServe(options: BuildOptions): Promise<Site> {
  const outDir = await mkdtemp(join(tmpdir(), 'heroes-bench-'));
  await build({ logLevel: 'error', build: { outDir, ...options } });
  const server = await preview({ logLevel: 'error', build: { outDir }, preview: { port: 0 } });
  return {
    url: server.resolvedUrls!.local[0]!,
    close: () => server.close().then(() => rm(outDir, { recursive: true })),
  };
}

/** Production builds on free ports, each made when a benchmark first asks for it. */
export class Sites {
  #game: Promise<Site> | undefined;
  #battle: Promise<Site> | undefined;

  /** The game as it ships. */
  async game(): Promise<string> {
    this.#game ??= buildAndServe({});
    return (await this.#game).url;
  }

  /** The shipped battle screen, over a battle that no save could lead to. */
  async battle(): Promise<string> {
    this.#battle ??= buildAndServe({ rolldownOptions: { input: BENCH_PAGE } });
    return `${(await this.#battle).url}${BENCH_PAGE}`;
  }

  async close(): Promise<void> {
    for (const site of [this.#game, this.#battle]) await (await site)?.close();
  }
}
