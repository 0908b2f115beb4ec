// Serves dist/ on PORT, or on the next port that is free.
import qrcode from "qrcode-terminal";
import { preview } from "vite";

const lan = process.argv.includes("--lan");
const server = await preview({
  preview: {
    host: lan ? "0.0.0.0" : "127.0.0.1",
    port: Number(process.env.PORT ?? 8080),
    strictPort: false,
  },
});
const { local, network } = server.resolvedUrls;

console.log(`\nPlay at ${local[0]}`);
console.log("Below that address are designer/, tester/ and example/, which shows how to embed it.");
if (lan && network.length === 0) console.log("This machine is on no local network.");
for (const address of network) {
  console.log(`\nOn a phone on the same network: ${address}`);
  qrcode.generate(address, { small: true });
}
console.log("\nPress Ctrl+C to stop.");
