// A private code-server: the same workbench and extension host as VS Code, with nothing to download.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'extensions.ignoreRecommendations': true,
  'git.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
};

/** The program that the environment variable names, or else the first of the names on PATH. */
export function findProgram(variable, ...names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`Put ${names[0]} on PATH, or set ${variable} to its path.`);
  return found;
}

export async function startServer({ vsix, settings, restricted }) {
  const program = findProgram('CODE_SERVER', 'code-server');
  const home = mkdtempSync(join(tmpdir(), 'mixed-graph-editor-'));
  mkdirSync(join(home, 'data/User'), { recursive: true });
  writeFileSync(join(home, 'data/User/settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));

  // conda-forge's launcher takes the first Node on PATH, and needs the one beside it.
  const env = { ...process.env, PATH: dirname(program) + delimiter + process.env.PATH, EXTENSIONS_GALLERY: '{}' };
  const flags = [
    `--config=${join(home, 'config.yaml')}`,
    `--user-data-dir=${join(home, 'data')}`,
    `--extensions-dir=${join(home, 'extensions')}`,
    '--disable-telemetry',
    '--disable-update-check',
  ];
  if (vsix) await promisify(execFile)(program, [...flags, '--install-extension', vsix], { env });

  flags.push('--auth=none', '--bind-addr=127.0.0.1:0', '--disable-proxy');
  if (!restricted) flags.push('--disable-workspace-trust');
  const child = spawn(program, flags, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const closed = once(child, 'close');
  const kill = () => child.exitCode === null && process.kill(-child.pid, 'SIGKILL');
  process.once('exit', kill);

  let log = '';
  const host = await new Promise((resolve, reject) => {
    const read = (chunk) => {
      log += chunk;
      const address = /listening on http:\/\/([\d.]+:\d+)/.exec(log);
      if (address) resolve(address[1]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    closed.then(() => reject(new Error(`code-server ended:\n${log}`)), reject);
  });

  return {
    host,
    async stop() {
      process.off('exit', kill);
      kill();
      await closed;
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
