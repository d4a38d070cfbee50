import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { './worker-file': resolve('test/worker-file.ts') } },
  test: { include: ['test/**/*.test.ts'], exclude: ['test/editor/**'], testTimeout: 120_000, hookTimeout: 120_000 },
});
