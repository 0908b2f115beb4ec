import { expect } from "@playwright/test";
import { corridor, test } from "../helpers/designer.ts";

test("a chamber is drawn by touch and gets its par, and so does a pasted level", async ({
  author,
}) => {
  const rows = ["#########", "###...###", "#.......#", "###...###", "#########"];
  const things = [
    { at: [1, 2], kind: "start" },
    { at: [7, 2], kind: "exit" },
  ];
  await author.beginWith(corridor("hall", { rows, things }));
  await author.press("Paint", /^Change water/, /^plate/);
  await author.stroke([5, 3]);
  await expect(author.verdict).toContainText("This belongs in a chamber");

  await author.press("Place", /^Change start/);
  await author.choose("Kind of thing", "chamber");
  await author.press(/^chamber doorway/);
  await author.stroke([2, 2]);
  await author.press("anchor chamber gate");
  await author.stroke([6, 2]);
  await expect(author.verdict).toContainText("No moves solve this chamber");

  await author.press(/^Change anchor/, /^boulder/);
  await author.stroke([4, 2]);
  await expect(author.verdict).toHaveText("Solvable · par 2");
  await author.verdict.tap();
  await author.press(/^boulder chamber, par 2/);

  await author.press("Dungeons", "Import text");
  await author.write("Paste", "; Nook\n#######\n#     #\n#@$   #\n#   . #\n#######\n");
  await author.press("Import");
  await expect(author.dialog).toContainText("1 added");
  await author.press("Open");
  await expect(author.verdict).toHaveText("Solvable · par 3");
});
