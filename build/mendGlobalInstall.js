// npm builds a git dependency by running `npm install` in a temporary clone. Under `--global` that
// inner install is global too (https://github.com/npm/cli/issues/8440): it installs no build tools,
// and puts a link to the clone where the package belongs. This runs before the build and mends both.
// It is plain JavaScript, since nothing is installed yet.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { env } from 'node:process';

/** npm has moved the real folder, with the dependencies in it, to `.<name>-<hash>`. */
function restorePackageFolder(name) {
  const root = execSync('npm root --global', { encoding: 'utf8' }).trim();
  const folder = join(root, name);
  const isLinkToClone = existsSync(folder) && realpathSync(folder) === realpathSync('.');
  if (!isLinkToClone) return;
  unlinkSync(folder);
  const moved = readdirSync(root).find((entry) => entry.startsWith(`.${name}-`));
  if (moved) renameSync(join(root, moved), folder);
}

const isInNpmsClone = env._PACOTE_NO_PREPARE_ !== undefined;
if (isInNpmsClone && !existsSync('node_modules')) {
  restorePackageFolder(env.npm_package_name);
  execSync('npm ci --global=false --location=project --include=dev --ignore-scripts', {
    stdio: 'inherit',
  });
}
