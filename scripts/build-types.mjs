import { rmSync } from 'node:fs';

/** Writes the library's declarations. Checking them is the job of `npm run typecheck`. */
export async function writeTypes() {
  const { default: ts } = await import('typescript');
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile('tsconfig.json', ts.sys.readFile).config,
    ts.sys,
    '.',
  );
  const emitting = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: 'src',
    outDir: 'dist/types',
  };
  rmSync(emitting.outDir, { recursive: true, force: true });
  const { diagnostics } = ts.createProgram(['src/index.ts'], { ...options, ...emitting }).emit();
  if (diagnostics.length) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
}
