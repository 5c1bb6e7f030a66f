// `npm run freeze`: keeps this version's rules, replays and storage, for every later one to open.
import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { freezeRules } from '../../build/freeze/freezeRules';
import { RULES_HASH } from '../../src/content/rulesHash';
import { RELEASES } from '../../src/replay/releases/releases';
import { ADVICE, fileOf, GOLDENS, standingOfGolden } from '../golden/goldens';
import { recordStorage } from './recordStorage';

const version = process.env.npm_package_version;
const fixtures = `tests/fixtures/releases/${version}`;

function stop(why: string): never {
  console.error(`Nothing was frozen. ${why}`);
  process.exit(1);
}

if (existsSync(fixtures)) stop(`Version ${version} is frozen already: raise it in package.json.`);
for (const name of Object.keys(GOLDENS)) {
  const standing = await standingOfGolden(name);
  if (standing !== 'holds') stop(ADVICE[standing]);
}

// A release that changes no rule shares the bundle of the one before.
if (!RELEASES.has(RULES_HASH)) await freezeRules(version, RULES_HASH);
mkdirSync(`${fixtures}/replays`, { recursive: true });
for (const name of Object.keys(GOLDENS)) {
  copyFileSync(fileOf(name), `${fixtures}/replays/${name}.replay`);
}
await recordStorage(`${fixtures}/storage`);
console.log(`Version ${version} is frozen, with the rules hash ${RULES_HASH}.`);
