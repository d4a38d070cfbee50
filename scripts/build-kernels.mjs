// Compiles the AssemblyScript kernels to WebAssembly, embedded in a module so that every bundle carries them.
import { readdirSync, statSync, writeFileSync } from 'node:fs';

const SOURCES = 'src/numerics/assembly';
const OUTPUT = 'src/numerics/kernels.generated.ts';
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const inputs = [
  'scripts/build-kernels.mjs',
  'src/numerics/layout.ts',
  ...readdirSync(SOURCES).map((name) => `${SOURCES}/${name}`),
];
if (inputs.some((path) => modified(path) >= modified(OUTPUT))) {
  const { default: asc } = await import('assemblyscript/asc');
  const flags = [
    ...['-O3', '--converge', '--noAssert', '--runtime', 'stub', '--use', 'abort=', '--enable', 'simd,threads'],
    ...['--importMemory', '--sharedMemory', '--initialMemory', '2', '--maximumMemory', '65536'],
    // This warns of v128 in exports to JavaScript, though only the kernels' own files exchange it.
    ...['--disableWarning', '112'],
  ];
  const { error } = await asc.main([`${SOURCES}/index.ts`, '--outFile', 'kernels.wasm', ...flags], {
    stderr: process.stderr,
    writeFile: (_name, bytes) =>
      writeFileSync(OUTPUT, `export const KERNEL_BYTES = new Uint8Array([${bytes.join()}]);\n`),
  });
  if (error) throw error;
}
