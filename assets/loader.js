// Starts the wasm wherever the page is: on a web server, in a sandboxed frame, or as one file on disk.
// A browser that is too old must still be able to parse this file, and so to say that it is too old.
(function () {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const address = script.getAttribute('data-wasm') || '';
  const status = /** @type {HTMLElement} */ (document.getElementById('loading'));
  // A function that returns a 128-bit vector: the smallest module that needs SIMD.
  const simdProbe = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
  ];

  /** @param {string} message */
  function explain(message) {
    status.className = 'complaint';
    status.textContent = message;
  }

  /** @param {string} base64 */
  function decode(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  }

  /**
   * A sandbox or a page on disk may not fetch, but may run a script that holds the same bytes.
   * @returns {Promise<BufferSource>}
   */
  function fromScript() {
    return new Promise(function (resolve, reject) {
      const holder = document.createElement('script');
      holder.src = address + '.js';
      holder.onload = function () {
        resolve(decode(window.labWasm));
      };
      holder.onerror = function () {
        reject(new Error('its program could not be downloaded'));
      };
      document.head.appendChild(holder);
    });
  }

  /** @returns {Promise<BufferSource>} */
  function wasmBytes() {
    if (window.labWasm) {
      // The share dialog makes its copies from this, before the app has changed the page.
      window.labSource = '<!doctype html>\n' + document.documentElement.outerHTML;
      return Promise.resolve(decode(window.labWasm));
    }
    if (window.origin === 'null' || location.protocol === 'file:') return fromScript();
    // Bytes, and not a streamed response, because Moodle serves wasm under the wrong media type.
    return fetch(address)
      .then(function (response) {
        if (!response.ok) throw new Error(response.statusText);
        return response.arrayBuffer();
      })
      .catch(fromScript);
  }

  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(new Uint8Array(simdProbe)) || !window.MathMLElement) {
    explain(
      'This browser is too old for Divergence Lab, or has WebAssembly turned off. Use Chrome or Edge 109, Firefox 114 or Safari 16.4, or anything newer.'
    );
    return;
  }
  const bytes = wasmBytes();
  status.textContent = 'Loading…';
  bytes
    .then(function (module) {
      return wasm_bindgen({ module_or_path: module });
    })
    .catch(function (error) {
      explain('Divergence Lab could not start: ' + error.message + '. Reload the page to try again.');
    });

  // After a crash the app no longer follows links, so its way back must reload the page.
  const wayBack = /** @type {HTMLAnchorElement} */ (document.querySelector('#crashed a'));
  wayBack.addEventListener('click', function (event) {
    event.preventDefault();
    location.replace(wayBack.href);
    location.reload();
  });
})();
