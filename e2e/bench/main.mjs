// Runs the benchmarks named on the command line, or all of them. Each is a module here that exports `run`.
import fs from 'node:fs';
import os from 'node:os';
import { chromium } from '@playwright/test';
import { LAUNCH, serve } from '../support/server.mjs';

const SUPPORT = ['main.mjs', 'measure.mjs', 'hand.mjs'];
const known = fs
  .readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.mjs') && !SUPPORT.includes(file))
  .map((file) => file.replace('.mjs', ''));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) throw new Error(`there is no benchmark "${unknown}"; choose from ${known.join(', ')}`);

const site = await serve();
const browser = await chromium.launch(LAUNCH);
console.log(`${os.cpus()[0].model}, ${os.cpus().length} cores, Chromium ${browser.version()}`);
try {
  for (const name of names) {
    console.log(`\n${name}`);
    await (await import(`./${name}.mjs`)).run({ browser, url: site.url });
  }
} finally {
  await browser.close();
  await site.close();
}
