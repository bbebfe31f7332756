// The hosted site downloads only what a page needs, and copes when a download fails.
import { expect, expectAlive, expectDrawn, LESSONS, test } from './support/fixtures.mjs';

for (const { slug } of LESSONS) {
  test(`${slug} opens from its own part alone`, async ({ page, open }) => {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await open(slug);
    await expectDrawn(page);
    for (const tab of await page.locator('.tabs button').all()) await tab.click();
    await page.waitForLoadState('networkidle');
    const names = responses.map((response) => new URL(response.url()).pathname.split('/').at(-1));
    expect(names.sort()).toEqual(['core.js', 'core.wasm', 'index.html', 'loader.js', `${slug}.wasm`].sort());
  });
}

test('a lesson that fails to arrive leaves the page as it was, says so, and can be tried again', async ({
  page,
  open,
}) => {
  await open('transport');
  await page.route('**/experiments.wasm', (route) => route.abort());
  await page.locator('.onward [rel=next]').click();
  await expect(page.locator('.cut-off')).toContainText('could not be downloaded');
  await expectAlive(page);
  await page.unrouteAll();
  await page.locator('.onward [rel=next]').click();
  await expect(page.locator('h1')).toContainText('experiment');
  await expect(page.locator('.cut-off')).toHaveCount(0);
});

test('a first page that fails to arrive is explained', async ({ page, site }) => {
  await page.route('**/tv.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto(`${site}#/tv`);
  await expect(page.locator('#loading')).toContainText('could not be downloaded');
});

test('presenting fetches the whole course, so the lecture survives the network', async ({ page, open, context }) => {
  await open('likelihood?scene=fit');
  await page.keyboard.press('p');
  await page.waitForFunction(() => labHas('all'));
  await context.setOffline(true);
  await page.keyboard.press('PageDown');
  await expect(page.locator('h1')).toContainText('so many divergences');
});

test('a link to a task brings the practice with it', async ({ page, open }) => {
  await open('tv?task=2');
  await expect(page.locator('.challenge')).toContainText('Paint a set');
});
