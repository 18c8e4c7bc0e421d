import type { ExportedFile } from "../generated/study.js";
import { create } from "./dom.ts";

export interface Exported {
  file: File;
  text: string | undefined;
  caveats: string[];
}

/** Copies an export out of the module's memory, and frees it there. */
export function takeExport(exported: ExportedFile): Exported {
  const { name, bytes, text, caveats } = exported;
  exported.free();
  return { file: new File([bytes.slice()], name), text, caveats };
}

/** Each download frees the one before, which has had its time to start. */
let downloaded = "";

export function download(file: File): void {
  URL.revokeObjectURL(downloaded);
  downloaded = URL.createObjectURL(file);
  create("a", { href: downloaded, download: file.name }).click();
}
