// Opens every page in Firefox and in WebKitGTK over WebDriver, checks the reference values, and saves screenshots.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PAGES, REFERENCES } from './support/lessons.mjs';
import { ROOT, serve } from './support/server.mjs';

const SCREENSHOTS = path.join(ROOT, 'target/screenshots');
const PORT = 4517;
const BROWSERS = [
  { name: 'firefox', driver: 'geckodriver', capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } } },
  { name: 'webkit', driver: 'WebKitWebDriver', capabilities: {} },
];

/** @param {string} route @param {object} [body] @param {string} [method] */
async function command(route, body, method = body ? 'POST' : 'GET') {
  const response = await fetch(`http://127.0.0.1:${PORT}${route}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${route}: ${value.message}`);
  return value;
}

/**
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T | null>} The first result that is not empty, or null after twenty seconds.
 */
async function eventually(attempt) {
  for (let tries = 0; tries < 200; tries++) {
    const result = await attempt().catch(() => null);
    if (result) return result;
    await sleep(100);
  }
  return null;
}

/** @param {(typeof BROWSERS)[number]} browser @param {string} url @returns {Promise<boolean[]>} */
async function check({ name, capabilities }, url) {
  await eventually(() => command('/status'));
  const session = await command('/session', { capabilities: { alwaysMatch: capabilities } });
  const route = `/session/${session.sessionId}`;
  console.log(`${name} ${session.capabilities.browserVersion}`);
  /** @param {string} script */
  const run = (script) => command(`${route}/execute/sync`, { script: `return ${script}`, args: [] });
  /** @param {string} address */
  const visit = async (address) => {
    await command(`${route}/url`, { url: 'about:blank' });
    await command(`${route}/url`, { url: address });
  };
  // Some charts are filled in by work that goes on after the first drawing.
  const settledScreenshot = async () => {
    const before = await command(`${route}/screenshot`);
    await sleep(700);
    return before === (await command(`${route}/screenshot`)) ? before : null;
  };
  /** @type {boolean[]} */
  const results = [];
  /** @param {boolean} holds @param {string} what */
  const record = (holds, what) => results.push(holds) && !holds && console.log(`  FAIL ${what}`);
  const isDrawn = `document.querySelector('.top') && [...document.querySelectorAll('canvas')].every((canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean))`;
  try {
    await command(`${route}/window/rect`, { width: 1280, height: 820 });
    for (const slug of PAGES) {
      await visit(`${url}#/${slug}`);
      record(Boolean(await eventually(() => run(isDrawn))), `#/${slug} is not drawn`);
      const picture = await eventually(settledScreenshot);
      record(picture !== null, `#/${slug} never stops changing`);
      fs.writeFileSync(path.join(SCREENSHOTS, `${name}-${slug || 'home'}.png`), picture ?? '', 'base64');
    }
    await visit(`${url}divergence-lab.html#/infonce`);
    record(Boolean(await eventually(() => run(isDrawn))), 'the single file is not drawn');
    for (const { link, readouts } of [...REFERENCES.values()].flat()) {
      await visit(`${url}#/${link}`);
      for (const readout of readouts) {
        const text = await eventually(() =>
          run(`document.querySelector('output[name=${readout.name}]:not([aria-busy=true])').dataset.value`),
        );
        record(
          text !== null && readout.accepts(Number(text.replace('inf', 'Infinity'))),
          `${link}: ${readout.name} is ${text}`,
        );
      }
    }
  } finally {
    await command(route, undefined, 'DELETE');
  }
  return results;
}

fs.mkdirSync(SCREENSHOTS, { recursive: true });
const site = await serve();
const results = [];
for (const browser of BROWSERS) {
  const driver = spawn(browser.driver, [`--port=${PORT}`], { stdio: 'ignore' });
  try {
    results.push(...(await check(browser, site.url)));
  } finally {
    await new Promise((exited) => driver.once('exit', exited).kill());
  }
}
await site.close();
const failed = results.filter((holds) => !holds).length;
console.log(`Screenshots are in ${SCREENSHOTS}\n${results.length - failed} passed, ${failed} failed`);
process.exit(failed ? 1 : 0);
