/**
 * Resolves in a new task, so that the browser can paint. It uses a message, because a timer is held
 * back for a second in a background tab.
 */
export function yieldToBrowser(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}
