// Encrypts as docs/lock-format.md says to. It shares nothing with gridsite's own code.

import { Buffer } from "node:buffer";
import { createCipheriv, createHmac, hkdfSync } from "node:crypto";

export const chunkLength = 65_536;
export const sealedChunkLength = chunkLength + 16;

const hmac = (key, bytes) => createHmac("sha256", key).update(bytes).digest();

/**
 * Gives the file's name and its segments.
 * @param {Buffer} plain
 * @param {string} key In hexadecimal digits.
 * @param {string} address
 */
export function seal(plain, key, address) {
  const derived = (use) => Buffer.from(hkdfSync("sha256", Buffer.from(key, "hex"), "", `gridsite lock 1 ${use}`, 32));
  const id = hmac(derived("name"), plain).subarray(0, 16);
  const fileKey = hmac(derived("key"), id);
  const count = Math.max(1, Math.ceil(plain.length / chunkLength));
  const segments = [];
  for (let number = 0; number < count; number++) {
    const nonce = Buffer.alloc(12);
    nonce.writeUInt32BE(number, 7);
    nonce[11] = Number(number === count - 1);
    const cipher = createCipheriv("aes-256-gcm", fileKey, nonce).setAAD(Buffer.from(`gridsite lock 1\n${address}`));
    const chunk = plain.subarray(number * chunkLength, (number + 1) * chunkLength);
    (segments[Math.floor(number / 64)] ??= []).push(cipher.update(chunk), cipher.final(), cipher.getAuthTag());
  }
  return { name: `${id.toString("hex")}.${plain.length}`, segments: segments.map((parts) => Buffer.concat(parts)) };
}
