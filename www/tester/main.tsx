import "../browser/translation.ts";
import { render } from "preact";
import { checkBrowser } from "../browser/support.ts";
import { sentenceOf } from "../game/refusal.ts";
import { loadCore } from "./core.ts";
import { Tester } from "./tester.tsx";

const root = document.getElementById("tester") ?? document.body;

if (checkBrowser(root)) {
  loadCore().then(
    () => render(<Tester />, root),
    (error) => render(<p role="alert">The tester could not load: {sentenceOf(error)}</p>, root),
  );
}
