// What the build defines ahead of loader.js.
declare const packedModule: string;
declare const unpack: typeof import('./unpack-gzip.js').unpack;
declare function glue(): ((options: { module_or_path: WebAssembly.Module }) => Promise<unknown>) &
  Record<string, (argument?: unknown) => unknown>;
