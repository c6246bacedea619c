import { useFileDialog, type UseFileDialogOptions } from "@vueuse/core";

/** Gives a way to open the browser's picker. `take` is called only if something was chosen. */
export function useFilePicker(
  take: (files: FileList) => unknown,
): (options?: UseFileDialogOptions) => void {
  const { open, onChange } = useFileDialog({ reset: true, directory: false });
  onChange((files) => files?.length && take(files));
  return open;
}
