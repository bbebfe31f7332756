// Sweeps every slider and drags one knob of every kind, in every view of every lesson, and times each update.
// ONLY narrows the run to the links that match a pattern.
import { LESSONS } from '../support/lessons.mjs';
import { quantile } from './measure.mjs';

const UPDATES = 12;

/** @param {number} count @param {number} phase */
const bars = (count, phase) =>
  Array.from({ length: count }, (_, x) => (1.2 + Math.sin(phase + (9 * x) / count)).toFixed(2)).join();
/** @param {number} count @param {number} phase */
const bumps = (count, phase) =>
  `mix(${Array.from({ length: count }, (_, x) => `${1 + (x % 3)},normal(${(1.3 * x + phase - count / 2).toFixed(1)},${(0.3 + 0.1 * ((x + 5 * phase) % 4)).toFixed(2)})`)})`;

/** Each size's settings. A page takes those that it has. */
const SIZES = {
  default: '',
  '102 symbols': `p=${bars(102, 0)}&q=${bars(102, 2)}`,
  '256 symbols': `p=${bars(256, 0)}&q=${bars(256, 2)}`,
  '1,024 symbols': `p=${bars(1024, 0)}&q=${bars(1024, 2)}`,
  '8 components': `p=${bumps(8, 0)}&q=${bumps(8, 0.4)}`,
  '16 components': `p=${bumps(16, 0)}&q=${bumps(16, 0.4)}`,
  'd = 64, K = 2²⁰': 'dim=64&k=1048576&rho=0.5',
};

/**
 * Runs in the page. An update is timed from its input event to the end of the frame that shows it.
 * @param {number} updates
 */
async function exercise(updates) {
  /** @type {{ control: string, times: number[], seconds: number }[]} */
  const results = [];
  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) longestTask = Math.max(longestTask, task.duration);
  }).observe({ type: 'longtask' });
  const { scheduler } = /** @type {any} */ (window);
  /** @param {Element} target @param {string} name */
  const point = (target, name, clientX = 0, clientY = 0) =>
    target.dispatchEvent(new PointerEvent(name, { bubbles: true, clientX, clientY }));
  /** @param {string} control @param {(along: number) => void} move */
  async function time(control, move) {
    const [times, began] = [/** @type {number[]} */ ([]), performance.now()];
    for (let update = 0; update < updates; update++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      move((update + 1) / (updates + 1));
      await scheduler.postTask(() => times.push(performance.now() - start), { priority: 'user-blocking' });
    }
    results.push({ control, times, seconds: (performance.now() - began) / 1000 });
  }
  const start = location.hash;
  async function reset() {
    location.hash = `${start}&again=${results.length}`;
    await new Promise((done) => setTimeout(done, 120));
  }
  for (const name of [...document.querySelectorAll('.panel > .controls input[type=range]')].map((track) =>
    track.getAttribute('name'),
  )) {
    const track = /** @type {HTMLInputElement} */ (document.querySelector(`input[type=range][name=${name}]`));
    point(track, 'pointerdown');
    await time(`slider ${name}`, (along) => {
      track.valueAsNumber = Number(track.min) + along * (Number(track.max) - Number(track.min));
      track.dispatchEvent(new Event('input', { bubbles: true }));
    });
    point(track, 'pointerup');
    await reset();
  }
  for (const name of new Set([...document.querySelectorAll('.knob')].map((knob) => knob.getAttribute('data-param')))) {
    const knob = /** @type {Element} */ (document.querySelector(`.knob[data-param=${name}]`));
    const [{ x, y, width }, plot] = [knob.getBoundingClientRect(), /** @type {Element} */ (knob.closest('.plot'))];
    point(knob, 'pointerdown', x + width / 2, y + width / 2);
    await time(`knob ${name}`, (along) =>
      point(plot, 'pointermove', x + width / 2 + 60 * along, y + width / 2 + 40 * Math.sin(6 * along)),
    );
    point(plot, 'pointerup');
    await reset();
  }
  return { results, longestTask };
}

/**
 * @param {import('./measure.mjs').Bench} bench
 * @param {string} size
 * @param {string} settings
 * @param {number} slowdown
 */
async function measure({ browser, url }, size, settings, slowdown) {
  const rows = [];
  let longest = { task: 0, link: '' };
  for (const { slug } of LESSONS) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${url}#/${slug}?${settings}`);
    await page.locator('.lab').waitFor();
    const applies = !settings || (await page.locator(`[name=${settings.split('=')[0]}]`).count());
    const views = await page
      .locator('.tabs button')
      .evaluateAll((tabs) => tabs.map((tab) => tab.getAttribute('value')));
    const isRefused = await page.locator('[role=alert]:visible').count();
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    for (const link of (views.length ? views : ['']).map((view) => `${slug}?view=${view}`)) {
      if (!applies || isRefused || !new RegExp(process.env.ONLY ?? '').test(`${size} ${slowdown}× ${link}`)) continue;
      await page.goto(`${url}#/${link}&${settings}`);
      await page.waitForTimeout(250);
      const { results, longestTask } = await page.evaluate(exercise, UPDATES);
      rows.push(
        ...results.map((result) => ({
          ...result,
          name: `${link} ${result.control}`,
          typical: quantile(result.times, 0.5),
        })),
      );
      if (longestTask > longest.task) longest = { task: longestTask, link };
    }
    await page.close();
  }
  if (!rows.length) return;
  const times = rows.flatMap((row) => row.times);
  const rate = Math.min(...rows.map((row) => UPDATES / row.seconds));
  const figures = `median ${quantile(times, 0.5).toFixed(1)} ms, 95% ${quantile(times, 0.95).toFixed(1)} ms, slowest control ${rate.toFixed(0)} frames/s`;
  console.log(
    `${size}${slowdown > 1 ? `, CPU slowed ${slowdown}×` : ''}: ${rows.length} controls, ${figures}, ${longest.task ? `longest task ${longest.task} ms (${longest.link})` : 'no task over 50 ms'}`,
  );
  for (const row of rows.toSorted((a, b) => b.typical - a.typical).slice(0, Number(process.env.WORST ?? 3))) {
    console.log(`    ${row.typical.toFixed(1).padStart(6)} ms  ${row.name}`);
  }
}

/** @param {import('./measure.mjs').Bench} bench */
export async function run(bench) {
  for (const [size, settings] of Object.entries(SIZES)) await measure(bench, size, settings, 1);
  await measure(bench, 'default', '', 4);
}
