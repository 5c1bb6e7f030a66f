import { CATALOGUE } from '../content/catalogue';
import { RULES_HASH } from '../content/rulesHash';
import { createProgram } from './program';

// A reader such as `head` may close the pipe early. The command still writes its files.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

await createProgram({ catalogue: CATALOGUE, rulesHash: RULES_HASH }).parseAsync();
