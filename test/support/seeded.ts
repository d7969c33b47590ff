import fc from 'fast-check';

/** `.ci/run` sets this. */
export const FULL_SAMPLES = process.env.SAMPLES === 'full';

/**
 * How many of its seeded cases a test tries: all of them in CI, and otherwise the first tenth, or `least`.
 * It is only for tests that judge each case exactly. One that judges a share or a mean always needs its whole sample.
 */
export const cases = (all, least = 3) => (FULL_SAMPLES ? all : Math.max(least, Math.ceil(all / 10)));

fc.configureGlobal({ seed: 2024, numRuns: cases(300, 50) });
