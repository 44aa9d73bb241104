// Reads the files that are picked or dropped.

import { input, say } from "./dom";
import type { Upload } from "./protocol";

async function read(file: File, largest: number): Promise<Upload> {
  // One byte too many is enough for the library to refuse it.
  const bytes = await file.slice(0, largest + 1).arrayBuffer();
  return { name: file.name, bytes: new Uint8Array(bytes) };
}

/** `takers` are by the id of their file input. A drop goes to its section's, or else to the first. */
export function listen(largest: number, takers: Record<string, (first: Upload, all: Upload[]) => void>) {
  async function deliver(id: string, files: File[]) {
    const uploads = [];
    for (const file of input(id).multiple ? files : files.slice(0, 1)) {
      try {
        uploads.push(await read(file, largest));
      } catch {
        say(`${id}-refusal`, `${file.name}: Cannot be read. If it is a folder, pick the files in it.`);
        return;
      }
    }
    if (uploads[0]) takers[id]?.(uploads[0], uploads);
  }

  for (const id of Object.keys(takers)) {
    input(id).addEventListener("change", () => {
      const files = [...(input(id).files ?? [])];
      // Or picking the same file again would not count as a change.
      input(id).value = "";
      void deliver(id, files);
    });
  }
  // Left alone, the browser would open a dropped file in place of the page.
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    const section = event.target instanceof Element ? event.target.closest("section") : null;
    const picker = section?.querySelector(".picker input") ?? document.querySelector(".picker input");
    if (picker) void deliver(picker.id, [...(event.dataTransfer?.files ?? [])]);
  });
}
