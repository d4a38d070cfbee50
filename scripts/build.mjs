// Builds dist/. Name bundles to build only those: node scripts/build.mjs cli worker
import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';
import './build-kernels.mjs';
import { writeTypes } from './build-types.mjs';
import { writeNotices } from './notices.mjs';

// Names stay, so that stack traces and profiles can be read.
const common = {
  bundle: true,
  outdir: 'dist',
  logLevel: 'warning',
  metafile: true,
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
};
const node = {
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: ['vscode', './libraries', './dom'],
};

const bundles = {
  extension: { ...node, entryPoints: { extension: 'src/extension/main.ts' } },
  worker: { ...node, entryPoints: { worker: 'src/workers/main.ts' } },
  fileWorker: { ...node, entryPoints: { 'file-worker': 'src/extension/files/file-worker.ts' } },
  cli: {
    ...node,
    entryPoints: { cli: 'src/cli/launcher.ts', command: 'src/cli/main.ts' },
    // A script that is started from bytecode has `require`, and no `import()`.
    supported: { 'dynamic-import': false },
  },
  library: { ...node, entryPoints: { index: 'src/index.ts' } },
  libraries: { ...node, entryPoints: { libraries: 'src/readers/libraries.ts' } },
  dom: { ...node, entryPoints: { dom: 'src/formats/dom.ts' } },
  webview: {
    platform: 'browser',
    format: 'iife',
    target: 'chrome120',
    // The first network waits for this bundle to reach the page.
    minifyIdentifiers: true,
    entryPoints: { webview: 'webview/main.ts' },
  },
};

/** See src/cli/launcher.ts. */
function recordBytecode() {
  const env = { ...process.env, MIXED_GRAPH_RECORD_BYTECODE: '1' };
  execFileSync(process.execPath, ['dist/cli.js', 'estimate', 'media/sample-survey.csv', '--json', '--threads', '1'], {
    env,
    stdio: 'pipe',
  });
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(bundles);
const results = await Promise.all(wanted.map((name) => build({ ...common, ...bundles[name] })));
if (wanted.includes('cli')) recordBytecode();
if (wanted.includes('library')) await writeTypes();
if (process.argv.length === 2) writeNotices(results.map(({ metafile }) => metafile));
