// How a release build unpacks its module. LZMA packs WebAssembly about a fifth smaller than gzip does.
// The package's own entry point would bring its encoder too, which is four times the decoder's size.
import { Decoder } from '../node_modules/lzma1/src/decoder.js';
import { InputBuffer, OutputBuffer } from '../node_modules/lzma1/src/streams.js';

/**
 * @param {Uint8Array<ArrayBuffer>} packed
 * @returns {Promise<ArrayBufferLike>}
 */
export async function unpack(packed) {
  const output = new OutputBuffer();
  new Decoder().decompress(new InputBuffer(packed), output);
  return output.toArray().buffer;
}
