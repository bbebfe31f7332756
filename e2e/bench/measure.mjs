// What the benchmarks share.

/** @typedef {{ browser: import('@playwright/test').Browser, url: string }} Bench */

/**
 * @param {number[]} values
 * @param {number} share
 */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

/**
 * A page that has finished its first computation.
 * @param {Bench} bench
 * @param {string} link What follows `#/`.
 */
export async function openSettled({ browser, url }, link) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${url}#/${link}`);
  await page.waitForFunction(
    () => document.querySelector('output') && !document.querySelector('[aria-busy=true]'),
    null,
    { timeout: 120_000 },
  );
  return page;
}

/**
 * Milliseconds from typing a value until the readout is final, timed inside the page.
 * @param {import('@playwright/test').Page} page
 * @param {{ param: string, text: string, readout: string }} edit
 * @returns {Promise<number>}
 */
export function timeToSettle(page, edit) {
  return page.evaluate(({ param, text, readout }) => {
    const box = /** @type {HTMLInputElement} */ (document.querySelector(`input[type=text][name=${param}]`));
    const output = /** @type {HTMLElement} */ (document.querySelector(`output[name=${readout}]`));
    const before = output.dataset.value;
    return new Promise((settled) => {
      const observer = new MutationObserver(() => {
        if (output.dataset.value === before || output.ariaBusy === 'true') return;
        observer.disconnect();
        settled(performance.now() - start);
      });
      observer.observe(output, { attributes: true });
      box.value = text;
      const start = performance.now();
      box.dispatchEvent(new Event('change', { bubbles: true }));
    });
  }, edit);
}
