// The lab report's downloads, and its NumPy script beside the page.
import { execFileSync } from 'node:child_process';
import { PNG } from 'pngjs';
import { download, expect, readout, test } from './support/fixtures.mjs';

test('the downloaded script reproduces the downloaded results', async ({ page, open }) => {
  await open('experiments?trials=5000&seed=7');
  await readout(page, 'worst_miss');
  const ours = JSON.parse((await download(page, page.getByRole('button', { name: 'Results' }))).bytes);
  const script = (await download(page, page.getByRole('button', { name: 'NumPy script' }))).bytes;
  expect(String(script)).toContain('TRIALS, SEED = 5000, 7');
  const theirs = JSON.parse(execFileSync(process.env.PYTHON ?? 'python3', ['-'], { input: script }));

  for (const [name, value] of Object.entries(theirs.critics)) expect(ours.critics[name], name).toBeCloseTo(value, 10);
  expect([ours.infonce.length, ours.point_masses.length, ours.point_masses[0].kl]).toEqual([20, 61, 'inf']);
  theirs.infonce.forEach((cell, index) => {
    const own = ours.infonce[index];
    for (const name of ['rho', 'k', 'ceiling', 'mi']) expect(own[name]).toBeCloseTo(cell[name], 10);
    expect(Math.abs(own.bound - cell.bound)).toBeLessThan(4 * Math.hypot(own.stderr, cell.stderr));
    expect(Math.abs(own.exact - cell.bound)).toBeLessThan(4 * cell.stderr);
  });
  theirs.point_masses.forEach((row, index) => {
    for (const [name, value] of Object.entries(row)) {
      expect(ours.point_masses[index][name]).toEqual(value === 'inf' ? value : expect.closeTo(value, 12));
    }
  });
});

test('the three figures download as three different images', async ({ page, open }) => {
  await open('experiments');
  const images = [];
  for (const number of [1, 2, 3])
    images.push((await download(page, page.getByRole('button', { name: `Figure ${number}` }))).bytes);
  expect(images.map((image) => PNG.sync.read(image).width)).toEqual([1800, 1800, 1800]);
  expect(new Set(images.map(String)).size).toBe(3);
});
