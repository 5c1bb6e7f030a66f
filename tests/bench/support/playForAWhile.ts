// Run in a process of its own: plays Expeditions for the seconds given, and prints what it played.
import { playExpedition } from '../../../src/bots/expedition/playExpedition';
import { CATALOGUE } from '../../../src/content/catalogue';

const start = performance.now();
const secondsTaken = () => (performance.now() - start) / 1000;
let gameSeconds = 0;
let runs = 0;
while (secondsTaken() < Number(process.argv[2])) {
  const options = { seed: `bench-${runs}`, bot: 'skilled', difficulty: 'normal' } as const;
  gameSeconds += playExpedition(CATALOGUE, options).game_seconds;
  runs += 1;
}
console.log(JSON.stringify({ gameSeconds, seconds: secondsTaken(), runs }));
