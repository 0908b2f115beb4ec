/** Shows the latest event of each type. */
function show(list: string, type: string, detail: unknown): void {
  const row = document.getElementById(`${list}-${type}`) ?? document.createElement("div");
  row.id = `${list}-${type}`;
  row.replaceChildren(
    Object.assign(document.createElement("dt"), { textContent: type }),
    Object.assign(document.createElement("dd"), { textContent: JSON.stringify(detail, null, 1) }),
  );
  if (!row.isConnected) document.getElementById(list)?.append(row);
}

const game = document.querySelector("hollowpack-game");
for (const type of ["vitals", "section", "end"] as const) {
  game?.addEventListener(type, ({ detail }) => show("from-element", type, detail));
}

const frame = document.querySelector("iframe");
window.addEventListener("message", ({ source, data }) => {
  if (source === frame?.contentWindow) show("from-frame", data.hollowpack, data.detail);
});
// The frame loads only now, or its first messages could come before anything listens.
if (frame?.dataset.src) frame.src = frame.dataset.src;
