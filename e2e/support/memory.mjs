/**
 * Call this before the page loads. It returns a function that reads the page's memory, in megabytes.
 * @param {import('@playwright/test').Page} page
 */
export async function memoryGauge(page) {
  await page.addInitScript(() => {
    const [scope, instantiate] = /** @type {any[]} */ ([window, WebAssembly.instantiate]);
    scope.WebAssembly.instantiate = async (/** @type {unknown[]} */ ...parts) => {
      const made = await instantiate(...parts);
      scope.wasmMemory ??= made.instance.exports.memory;
      return made;
    };
  });
  const devtools = await page.context().newCDPSession(page);
  return async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const bytes = await page.evaluate(() => /** @type {any} */ (window).wasmMemory.buffer.byteLength);
    return { wasm: bytes / 1e6, heap: usedSize / 1e6 };
  };
}
