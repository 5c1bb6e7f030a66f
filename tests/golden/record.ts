// `npm run golden`: records again the golden replays that the rules hash has left behind.
import { writeFileSync } from 'node:fs';
import { replayText } from '../../src/save/replayFile';
import { ADVICE, fileOf, GOLDENS, standingOfGolden } from './goldens';

for (const [name, play] of Object.entries(GOLDENS)) {
  const standing = await standingOfGolden(name);
  if (standing === 'drifted') {
    console.error(`${name}: refused. ${ADVICE.drifted}`);
    process.exitCode = 1;
  } else if (standing === 'stale') {
    writeFileSync(fileOf(name), replayText(play().replay!));
    console.log(`${name}: recorded`);
  } else {
    console.log(`${name}: up to date`);
  }
}
