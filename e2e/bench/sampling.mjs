// Sampled InfoNCE in the page beside the same work in vectorised NumPy, taking turns.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { ROOT } from '../support/server.mjs';
import { openSettled, quantile, timeToSettle } from './measure.mjs';

const ROUNDS = 5;
const CASES = [
  { rho: 0.99, k: 256, dim: 1, trials: 200_000 },
  { rho: 0.99, k: 256, dim: 1, trials: 20_000 },
  { rho: 0.9, k: 16, dim: 1, trials: 1_000_000 },
  { rho: 0.5, k: 2, dim: 1, trials: 1_000_000 },
  { rho: 0.9999, k: 65_536, dim: 1, trials: 500 },
  { rho: 0.7, k: 100, dim: 2, trials: 100_000 },
  { rho: 0.79506, k: 64, dim: 20, trials: 20_000 },
];

/**
 * @param {string} call Python that uses the module that the lab report offers for download.
 * @returns {number} Milliseconds, without starting Python or importing NumPy.
 */
function timeNumpy(call) {
  const program = `import time, numpy as np, reproduce\nstart = time.perf_counter()\n${call}\nprint(1e3 * (time.perf_counter() - start))`;
  const cwd = path.join(ROOT, 'src/lessons/experiments');
  return Number(execFileSync(process.env.PYTHON ?? 'python3', ['-B', '-c', program], { cwd, encoding: 'utf8' }));
}

/**
 * @param {import('./measure.mjs').Bench} bench
 * @param {string} link
 * @param {string} readout
 * @param {string} call
 */
async function race(bench, link, readout, call) {
  const page = await openSettled(bench, link);
  const [ours, theirs] = /** @type {number[][]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await timeToSettle(page, { param: 'seed', text: String(round + 2), readout }));
    await page.waitForTimeout(300);
    theirs.push(timeNumpy(call));
  }
  await page.close();
  const [site, numpy] = [quantile(ours, 0.5), quantile(theirs, 0.5)];
  console.log(
    `${link.padEnd(52)} page ${site.toFixed(1).padStart(6)} ms   NumPy ${numpy.toFixed(1).padStart(7)} ms   ${(numpy / site).toFixed(1)}×`,
  );
}

/** @param {import('./measure.mjs').Bench} bench */
export async function run(bench) {
  for (const { rho, k, dim, trials } of CASES) {
    const call = `reproduce.infonce_losses(${rho}, ${k}, ${trials}, np.random.default_rng(1), ${dim}).mean()`;
    await race(bench, `infonce?rho=${rho}&k=${k}&dim=${dim}&trials=${trials}`, 'estimate', call);
  }
  await race(bench, 'experiments?view=infonce', 'worst_miss', 'reproduce.infonce_table(20000, 1)');
}
