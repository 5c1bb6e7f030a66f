#!/usr/bin/env node
// Plain JavaScript, since the installed package has no TypeScript loader.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { stdout } from 'node:process';
import { fileURLToPath, URL } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import serveStatic from 'serve-static';

const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

const SITE = fileURLToPath(new URL('../dist', import.meta.url));
const HOST = '127.0.0.1';
/** Saves belong to an origin, so the port is never chosen by chance. */
const DEFAULT_PORT = 5173;
const LAST_PORT = 65535;

function parsePort(text) {
  const port = Number(text);
  if (/^\d+$/.test(text) && port >= 1 && port <= LAST_PORT) return port;
  throw new InvalidArgumentError(`A port is a whole number from 1 to ${LAST_PORT}.`);
}

function explain(error, port) {
  if (error.code !== 'EADDRINUSE') return `cannot listen on port ${port}: ${error.message}`;
  return (
    `port ${port} is already in use. Stop the program that has it, or choose another with --port.\n` +
    'The browser keeps separate saves for each port.'
  );
}

// It looks at the disk on each request, so an upgrade needs no restart.
const sendFile = serveStatic(SITE, { redirect: false });

function answer(request, response) {
  sendFile(request, response, (error) => {
    if (response.headersSent) return response.destroy();
    // The headers of a file that could not be sent do not describe this answer.
    for (const name of response.getHeaderNames()) response.removeHeader(name);
    response.writeHead(error?.status ?? 404, error?.headers).end();
  });
}

function serve({ port }, command) {
  if (!existsSync(join(SITE, 'index.html'))) {
    command.error(`error: the game is not built: ${SITE} has no index.html. Run "npm run build".`);
  }
  // A reader such as `head` may close the pipe early. The server goes on.
  stdout.on('error', () => {});
  createServer(answer)
    .on('error', (error) => command.error(`error: ${explain(error, port)}`))
    .listen(port, HOST, () => {
      stdout.write(`Heroes Are Made is at http://${HOST}:${port}/\nPress Ctrl+C to stop.\n`);
    });
}

new Command(manifest.name)
  .description(`Serves Heroes Are Made on ${HOST}, for a browser on this computer.`)
  .version(manifest.version)
  .option('--port <number>', 'the port; each has its own saves', parsePort, DEFAULT_PORT)
  .action(serve)
  .parse();
