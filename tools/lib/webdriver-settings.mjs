// Prints the capabilities with which wasm-bindgen-test starts Chromium.
const args = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
if (process.getuid?.() === 0) args.push("--no-sandbox");

console.log(JSON.stringify({ "goog:chromeOptions": { binary: process.env.CHROMIUM, args } }));
