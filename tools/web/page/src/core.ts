// Unpacks the module and the ROM that the page carries, and asks the module.

import { byId } from "./dom";
import type { Bytes, Refusal, Requests, Upload } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  add_part(length: number): number;
  answer_request(): void;
  answer_start(part: number): number;
  answer_length(part: number): number;
}

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

async function unpack(id: string): Promise<Bytes> {
  const text = atob(byId(id).textContent);
  const packed = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

let core: Exports;

/** Must finish before anything is asked. Gives the ROM. */
export async function load(): Promise<Upload> {
  const { instance } = await WebAssembly.instantiate(await unpack("module"));
  core = instance.exports as unknown as Exports;
  return { name: "frontier-link.gba", bytes: await unpack("rom") };
}

/** Throws `Refused` if the library does. */
export function ask<Kind extends keyof Requests>(
  kind: Kind,
  question: Requests[Kind][0],
): { value: Requests[Kind][1]; file: Bytes } {
  const files: Uint8Array[] = [];
  const json = JSON.stringify({ [kind]: question }, (_, value: unknown) =>
    value instanceof Uint8Array ? files.push(value) - 1 : value,
  );
  // Any call may grow the memory, which replaces its buffer.
  const view = (start: number, length: number) => new Uint8Array(core.memory.buffer, start >>> 0, length);
  for (const part of [new TextEncoder().encode(json), ...files]) {
    view(core.add_part(part.length), part.length).set(part);
  }
  core.answer_request();
  const part = (index: number) => view(core.answer_start(index), core.answer_length(index)).slice();
  const answer = JSON.parse(new TextDecoder().decode(part(0))) as
    { value: Requests[Kind][1] } | { refusal: Refusal };
  if ("refusal" in answer) throw new Refused(answer.refusal);
  return { value: answer.value, file: part(1) };
}
