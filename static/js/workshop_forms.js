// The workshop's forms: their links, their focus and their keys.
(() => {
  if (!document.querySelector(".workshop")) return;

  function link(picker) {
    const box = picker.form.elements[picker.dataset.links];
    // A box that has not been touched has its caret at the start.
    const [from, to] = box.selectionEnd ? [box.selectionStart, box.selectionEnd] : [box.value.length, box.value.length];
    if (picker.value) box.setRangeText(`[[${picker.value}]]`, from, to, "end");
    picker.value = "";
    box.focus();
  }

  // In the capture phase, so that the draft has the link.
  document.addEventListener("input", ({ target }) => target.dataset.links && link(target), true);

  // A picture that is only chosen would be missed by the Save beside it.
  document.addEventListener("change", ({ target }) => target.matches(".upload [type=file]") && target.value && target.form.requestSubmit());

  // The focus follows into whatever has opened, unless the map has it.
  const innermost = () => [...document.querySelectorAll("#bench > .sections, #bench .editing")].at(-1);
  let had = {};
  let looked = false;
  document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => (looked = ctx.sourceElement.dataset.action === "look"));
  document.addEventListener("htmx:before:swap", () => {
    had = { open: innermost().id, known: [...document.querySelectorAll("#bench [id]")].map(({ id }) => id), focus: document.activeElement !== document.body };
  });
  document.addEventListener("htmx:after:swap", () => {
    const open = innermost();
    const opened = !had.known.includes(open.id);
    if (opened && open.matches(".editing")) open.scrollIntoView({ block: open.offsetHeight > innerHeight / 2 ? "start" : "nearest" });
    // On a phone the key lies below the map, and a tap on a room must be seen to open it.
    const hidden = open.getBoundingClientRect().top - 0.7 * innerHeight;
    if (opened && looked && hidden > 0 && open.matches(".opened .sections")) scrollBy(0, hidden);
    if (document.activeElement.id === "board-map") return;
    const box = open.matches(".editing") || document.querySelector(".opened:not(.on-levels)") ? open.querySelector("input[dir], textarea, select") : null;
    if (opened && box && !matchMedia("(pointer: coarse)").matches) box.focus({ preventScroll: true });
    else if (had.focus && document.activeElement === document.body) document.querySelector("#bench > .sections").focus({ preventScroll: true });
  });

  document.addEventListener("keydown", (event) => {
    const typing = event.target.closest("input:not([type=radio]), textarea, select");
    const [key, command] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
    let form;
    if (key === "escape") form = [...document.querySelectorAll("form[data-key=Escape]")].at(-1);
    else if (command && key === "enter") form = typing?.form;
    else if (command && !typing && (key === "y" || key === "z")) form = document.querySelector(`[data-action=${key === "y" || event.shiftKey ? "redo" : "undo"}]`);
    if (!form) return;
    event.preventDefault();
    if (!event.repeat && !form.querySelector("button").disabled) form.requestSubmit();
  });

  document.addEventListener("click", ({ target }) => target.closest(".mended") && (target.closest(".mended").textContent = ""));
})();
