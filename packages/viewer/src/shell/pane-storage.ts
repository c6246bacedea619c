/** Local storage for pane sizes, which are not worth a message where the browser refuses it. */
export const paneStorage = {
  getItem(name: string): string | null {
    try {
      return localStorage.getItem(name);
    } catch {
      return null;
    }
  },
  setItem(name: string, value: string): void {
    try {
      localStorage.setItem(name, value);
    } catch {
      // The sizes then last until the page is closed.
    }
  },
};
