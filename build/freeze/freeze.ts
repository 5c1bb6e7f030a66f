// `npm run freeze`: keeps this version's rules, so that its replays play in every later one.
import { mkdirSync } from 'node:fs';
import { bundleRules } from './bundle';

const folder = `src/replay/releases/${process.env.npm_package_version}`;
mkdirSync(folder, { recursive: true });
await bundleRules(folder);
