/** Downloading the progress file, which in Colab and JupyterLite a pupil can't easily reach. */
import { button, make } from "../dom";
import type { KernelLink } from "../sync/kernel";
import type { View } from "../view";

// Some browsers read the data only once the person has chosen where to save it.
const KEEP_DATA_MS = 300_000;

export function handInTool({ session }: View, link: KernelLink): HTMLElement {
  function download(text: string): void {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    make("a", "", { href, download: session.get("_progress_file") }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_DATA_MS);
  }

  function handIn(): void {
    link.onRecord = download;
    session.request({ type: "hand_in" });
  }

  return button("tool", "Hand in", handIn, { title: "Download your progress, to give to a teacher" });
}
