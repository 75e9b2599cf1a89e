// A ZIP archive with no compression, for files that are compressed already.

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});
const VERSION = 20;
const UTF8_NAMES = 0x800;
const FIRST_OF_1980 = 0x21;

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[i]) & 255];
  return ~crc;
}

/** @param {number} number as two of the format's 16-bit words */
const long = (number) => [number & 0xffff, number >>> 16];

/** @param {{name: string, bytes: Uint8Array<ArrayBuffer>}[]} files fewer than 65,536 */
export function zip(files) {
  /** @type {(Uint8Array<ArrayBuffer> | Uint16Array<ArrayBuffer>)[][]} */
  const [body, index] = [[], []];
  let offset = 0;
  for (const { name, bytes } of files) {
    const path = new TextEncoder().encode(name);
    const size = long(bytes.length);
    const facts = [VERSION, UTF8_NAMES, 0, 0, FIRST_OF_1980, ...long(crc32(bytes)), ...size, ...size, path.length, 0];
    const header = Uint16Array.of(...long(0x04034b50), ...facts);
    body.push(header, path, bytes);
    index.push(Uint16Array.of(...long(0x02014b50), VERSION, ...facts, 0, 0, 0, 0, 0, ...long(offset)), path);
    offset += header.byteLength + path.length + bytes.length;
  }
  const indexSize = index.reduce((sum, part) => sum + part.byteLength, 0);
  const end = [...long(0x06054b50), 0, 0, files.length, files.length, ...long(indexSize), ...long(offset), 0];
  return new Blob([...body, ...index, Uint16Array.from(end)]);
}
