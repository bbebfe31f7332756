// WCAG 2.2 AA, as far as a program can check it.
import axe from 'axe-core';
import { expect, LESSONS, slider, test } from './support/fixtures.mjs';

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'], iframes: false }),
  );
  return violations.flatMap((rule) => rule.nodes.slice(0, 3).map((node) => `${rule.id}: ${node.html.slice(0, 200)}`));
}

for (const slug of ['', 'reference', ...LESSONS.map((lesson) => lesson.slug)]) {
  test(`#/${slug} has no violation, light, dark or projected`, async ({ page, open }) => {
    await open(slug);
    await page
      .locator('.solution, .more')
      .evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute('open', true)));
    for (const practice of await page.locator('.practice').all()) {
      await practice.scrollIntoViewIfNeeded();
      await page.locator('.task').first().waitFor();
    }
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html.dark')).toHaveCount(colorScheme === 'dark' ? 1 : 0);
      expect(await violations(page)).toEqual([]);
    }
    await page.keyboard.press('p');
    expect(await violations(page)).toEqual([]);
  });
}

test('the share dialog has no violation', async ({ page, open }) => {
  await open('infonce');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.locator('.share').waitFor();
  expect(await violations(page)).toEqual([]);
});

test('a chart describes itself, and a screen reader hears a drag once', async ({ page, open }) => {
  await open('transport');
  await expect(page.getByRole('img', { name: /Each measure against the shift\. W₁ runs from 3/ })).toBeVisible();
  await slider(page, 'theta').fill('2');
  await expect(page.locator('#app > [role=status]')).toContainText('W₁ = 2.0000');
  await expect(page.locator('output:not([aria-live=off])')).toHaveCount(0);
});

test('with reduced motion, snapping is a jump', async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open('tv');
  await page.getByRole('button', { name: 'Snap to the optimum' }).click();
  expect(await slider(page, 'snap').inputValue()).toBe('1');
});

test('every chart has its data as a table', async ({ page, open }) => {
  for (const { slug } of LESSONS) {
    await open(slug);
    await page.locator(`.lab:has(a[href^="#/${slug}?"])`).waitFor();
    for (const chart of await page.locator('.chart').all()) {
      await chart.locator('summary').click();
      await chart.getByRole('button', { name: 'Show as a table' }).click();
      await expect(page.locator('dialog tbody tr').first(), slug).toContainText(/\d/);
      await page.keyboard.press('Escape');
    }
  }
});
