import fc from 'fast-check';

fc.configureGlobal({ seed: 2024, numRuns: 300 });
