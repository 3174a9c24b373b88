// Copies a run's line. A page that is served over plain HTTP to another device has no clipboard, so the line is
// selected as well, ready for the browser's own Copy.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest?.("[data-copies]");
  if (!button) return;
  const line = document.getElementById(button.dataset.copies);
  getSelection().selectAllChildren(line);
  const copied = await navigator.clipboard?.writeText(line.textContent).then(() => true, () => false);
  button.textContent = copied ? "Copied" : "Selected";
});
