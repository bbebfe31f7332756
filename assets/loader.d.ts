/** Defined by the script that wasm-bindgen generates. */
declare function wasm_bindgen(options: { module_or_path: BufferSource }): Promise<WebAssembly.Exports>;

interface Window {
  /** The wasm in base 64, where a script carries it. */
  labWasm: string;
  /** The single file's own text. */
  labSource: string;
  /** For a split build only. Both take the names of parts, with spaces between. */
  labHas: (names: string) => boolean;
  labLoad: (names: string) => Promise<unknown>;
}
