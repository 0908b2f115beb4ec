// Serves dist/ to the browser tests: serve-dist.mjs PORT

import { createServer } from "node:http";
import { staticSite } from "../../../tools/web/static-site.mjs";

const site = staticSite("dist");

createServer((request, response) => {
  // Unzipping the wasm for every test takes longer than sending it whole.
  delete request.headers["accept-encoding"];
  site(request, response);
}).listen(Number(process.argv[2]), "127.0.0.1");
