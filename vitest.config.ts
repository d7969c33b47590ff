import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests name modules by their place in src/ and get the built ones: the same code that the workers run,
  // and several times faster in hot loops than code that Vitest has transformed.
  resolve: {
    alias: [
      { find: /^(\.\.\/)+src\/(?!hosts\/workbench)/, replacement: fileURLToPath(new URL('./dist/', import.meta.url)) },
    ],
  },
  test: {
    include: ['test/**/*.test.ts'],
    server: { deps: { external: [/\/dist\//] } },
    // One spare, since some tests only wait for a browser or for Redis.
    maxWorkers: availableParallelism() + 1,
    // Files share a process, so that the engine is loaded and optimised once. No test may mock a module, or leave a global changed.
    isolate: false,
    // Tests meet many kinds of game briefly, so V8 would spend more on inlining and on sweeping its nursery than they do on play.
    execArgv: ['--max-inlined-bytecode-size-cumulative=200', '--min-semi-space-size=32', '--max-semi-space-size=32'],
    setupFiles: ['test/support/seeded.ts'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
