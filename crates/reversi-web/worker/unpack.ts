/** The bytes of a WebAssembly module, from the gzipped base64 in which the page holds it. */
export function unpack(text: string): Promise<ArrayBuffer> {
  const binary = atob(text);
  const packed = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) packed[index] = binary.charCodeAt(index);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}
