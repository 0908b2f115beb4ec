// The maze tester's entry point. The tester shows how a tree of keys and doors becomes a cave: see
// docs/caves.md.

import "../ui/translation.ts";
import { render } from "preact";
import { checkBrowser } from "../browser/support.ts";
import { errorMessage } from "../core/errors.ts";
import { loadCore } from "./core.ts";
import { Tester } from "./tester.tsx";

const root = document.getElementById("tester") ?? document.body;

if (checkBrowser(root)) {
  loadCore().then(
    () => render(<Tester />, root),
    (error) => render(<p role="alert">The tester could not load: {errorMessage(error)}</p>, root),
  );
}
