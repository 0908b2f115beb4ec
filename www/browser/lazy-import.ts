/**
 * Gives a function that loads a module, and really asks again after a failure. Chromium and Firefox
 * remember a failed `import()` for the page's life, and name its address in the error. With a query
 * added, it is another address.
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
