import { writeFileSync } from 'node:fs';
import { STATECHART_FILE, statechartPage } from './statechart';

writeFileSync(STATECHART_FILE, statechartPage());
