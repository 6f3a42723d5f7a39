// What the build defines ahead of loader.js.
declare const packedModule: string;
declare const unpack: typeof import('./unpack-gzip.js').unpack;
declare const wasm_bindgen: ((options: { module_or_path: ArrayBuffer }) => Promise<unknown>) &
  Record<string, (argument?: unknown) => unknown>;
