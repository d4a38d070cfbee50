// Builds dist/. Name bundles to build only those: node scripts/build.mjs cli worker
import { existsSync } from 'node:fs';
import { build } from 'esbuild';
import './build-kernels.mjs';
import { writeTypes } from './build-types.mjs';
import { writeNotices } from './notices.mjs';

const node = { platform: 'node', format: 'cjs', target: 'node20', mainFields: ['module', 'main'] };

const bundles = {
  extension: { ...node, entryPoints: { extension: 'src/extension/main.ts' }, external: ['vscode'] },
  worker: { ...node, entryPoints: { worker: 'src/workers/main.ts' } },
  fileWorker: { ...node, entryPoints: { 'file-worker': 'src/extension/files/file-worker.ts' } },
  cli: { ...node, entryPoints: { cli: 'src/cli/main.ts' }, banner: { js: '#!/usr/bin/env node' } },
  library: { ...node, entryPoints: { index: 'src/index.ts' } },
  webview: { platform: 'browser', format: 'iife', target: 'chrome120', entryPoints: { webview: 'webview/main.ts' } },
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(bundles);
const results = await Promise.all(
  wanted
    .filter((name) => Object.values(bundles[name].entryPoints).every(existsSync))
    .map((name) => build({ bundle: true, outdir: 'dist', logLevel: 'warning', metafile: true, ...bundles[name] })),
);
if (wanted.includes('library')) await writeTypes();
if (process.argv.length === 2) writeNotices(results.map(({ metafile }) => metafile));
