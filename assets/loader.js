// Starts the wasm wherever the page is: on a web server, in a sandboxed frame, or as one file on disk.
// A browser that is too old must still be able to parse this file, and so to say that it is too old.
(function () {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const status = /** @type {HTMLElement} */ (document.getElementById('loading'));
  // A function that returns a 128-bit vector: the smallest module that needs SIMD.
  const simdProbe = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
  ];

  /** @param {string} name */
  function setting(name) {
    return script.getAttribute('data-' + name) || '';
  }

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

  /** @param {string} source */
  function runScript(source) {
    return new Promise(function (resolve, reject) {
      const element = document.createElement('script');
      element.src = source;
      element.onload = resolve;
      element.onerror = function () {
        reject(new Error('its program could not be downloaded'));
      };
      document.head.appendChild(element);
    });
  }

  /**
   * Bytes, and not a streamed response, because Moodle serves wasm under the wrong media type.
   * @param {string} address
   */
  function download(address) {
    return fetch(address).then(function (response) {
      if (!response.ok) throw new Error('its program could not be downloaded');
      return response.arrayBuffer();
    });
  }

  /** @param {Error} error */
  function explainFailure(error) {
    explain('Divergence Lab could not start: ' + error.message + '. Reload the page to try again.');
  }

  /** The whole program, from scripts. A sandbox or a page on disk may not fetch, but may run those. */
  function startWhole() {
    const scripts = window.labWasm ? [] : [runScript(setting('glue')), runScript(setting('wasm') + '.js')];
    return Promise.all(scripts).then(function () {
      return wasm_bindgen({ module_or_path: decode(window.labWasm) });
    });
  }

  /**
   * A part's file is a run of modules, each after its number and its length. Parts share modules.
   * @param {ArrayBuffer} file
   * @param {WebAssembly.Exports} core
   * @param {Promise<unknown>[]} linked By number.
   */
  function link(file, core, linked) {
    const view = new DataView(file);
    const needed = [];
    for (let at = 0; at < file.byteLength; at += 8 + view.getUint32(at + 4, true)) {
      const number = view.getUint32(at, true);
      const module = new Uint8Array(file, at + 8, view.getUint32(at + 4, true));
      linked[number] = linked[number] || WebAssembly.instantiate(module, { __wasm_split: core });
      needed.push(linked[number]);
    }
    return Promise.all(needed);
  }

  /** The core of the program, and then each part when a page asks for it. */
  function startSplit() {
    const folder = setting('folder');
    /** @type {Promise<unknown>[]} */
    const linked = [];
    /** @type {Record<string, Promise<void> | undefined>} */
    const downloads = {};
    /** @type {Record<string, boolean>} */
    const loaded = {};
    const parts = setting('parts').split(' ').concat('all');
    const core = Promise.all([download(folder + 'core.wasm'), runScript(folder + 'core.js')]).then(function (both) {
      return wasm_bindgen({ module_or_path: both[0] });
    });

    /** @param {string} names */
    function missing(names) {
      return names.split(' ').filter(function (name) {
        return parts.indexOf(name) >= 0 && !loaded[name] && !loaded.all;
      });
    }

    /** @param {string} name */
    function load(name) {
      downloads[name] =
        downloads[name] ||
        Promise.all([download(folder + name + '.wasm'), core])
          .then(function (both) {
            return link(both[0], both[1], linked);
          })
          .then(
            function () {
              loaded[name] = true;
            },
            function (error) {
              // Forgotten, so that asking again tries again.
              downloads[name] = undefined;
              explainFailure(error);
              throw error;
            }
          );
      return downloads[name];
    }

    window.labHas = function (names) {
      return missing(names).length === 0;
    };
    window.labLoad = function (names) {
      return Promise.all(missing(names).map(load));
    };
    // The first page's part is fetched beside the core, not after it.
    return Promise.all([core, window.labLoad(location.hash.replace(/^#\/?|[/?].*$/g, ''))]);
  }

  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(new Uint8Array(simdProbe)) || !window.MathMLElement) {
    explain(
      'This browser is too old for Divergence Lab, or has WebAssembly turned off. Use Chrome or Edge 109, Firefox 114 or Safari 16.4, or anything newer.'
    );
    return;
  }
  // The share dialog makes its copies of the single file from this, taken before the app has changed the page.
  if (window.labWasm) window.labSource = '<!doctype html>\n' + document.documentElement.outerHTML;
  status.textContent = 'Loading…';
  const canFetch = window.origin !== 'null' && location.protocol !== 'file:';
  (setting('folder') && canFetch ? startSplit() : startWhole()).catch(explainFailure);

  // After a crash the app no longer follows links, so its way back must reload the page.
  const wayBack = /** @type {HTMLAnchorElement} */ (document.querySelector('#crashed a'));
  wayBack.addEventListener('click', function (event) {
    event.preventDefault();
    location.replace(wayBack.href);
    location.reload();
  });
})();
