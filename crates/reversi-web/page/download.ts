import type { ExportedFile } from "../generated/study.js";
import { create } from "./dom.ts";

export interface Exported {
  /** The file, and any that go with it. */
  files: File[];
  text: string | undefined;
  caveats: string[];
}

/** Copies an export out of the module's memory, and frees it there. */
export function takeExport(exported: ExportedFile): Exported {
  const { name, bytes, text, companions, caveats } = exported;
  exported.free();
  const others = companions.flatMap((companion) => takeExport(companion).files);
  return { files: [new File([bytes.slice()], name), ...others], text, caveats };
}

/** Each download frees the one before, which has had its time to start. */
let downloaded: string[] = [];

export function download(...files: File[]): void {
  for (const address of downloaded) URL.revokeObjectURL(address);
  downloaded = files.map((file) => {
    const address = URL.createObjectURL(file);
    create("a", { href: address, download: file.name }).click();
    return address;
  });
}
