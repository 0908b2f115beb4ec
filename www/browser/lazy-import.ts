/**
 * Wraps a dynamic import so that it can be retried. Chromium and Firefox cache a failed `import()`
 * for the life of the page, so a retry takes the URL from the error and adds a query to it.
 */
export function lazyImport<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | null = null;
  let failedAddress: string | undefined;
  let tries = 0;
  const again = (): Promise<T> => import(/* @vite-ignore */ `${failedAddress}?try=${++tries}`);
  return () => {
    loading ??= (failedAddress ? again() : load()).catch((error) => {
      loading = null;
      failedAddress ??= /https?:\/\/\S+\.js\b/.exec(`${error}`)?.[0];
      throw error;
    });
    return loading;
  };
}
