// Carries the keyboard's focus across a swap: into a panel that has opened, or else to the gold
// button if the focused control has gone. A button that is focused so does not take Space from the
// form that shows it as its key.
let carriedFocus = null;

(() => {
  const panelOf = () => document.querySelector(".panel");
  let focused = false;
  let panel;

  function carry(to) {
    carriedFocus = to;
    to?.focus({ preventScroll: true });
  }

  function enter(opened) {
    // A panel that answers is there to be typed in, unless that would raise a keyboard over it.
    const box = opened.querySelector(":scope:has(> .answer) input[dir]");
    if (!box || matchMedia("(pointer: coarse)").matches) return carry(opened.querySelector(".sections"));
    carry(box);
    box.select();
  }

  document.addEventListener("htmx:before:swap", () => {
    focused = document.activeElement !== document.body;
    panel = panelOf()?.id;
  });
  document.addEventListener("htmx:after:swap", () => {
    if (panelOf() && panelOf().id !== panel) enter(panelOf());
    else if (focused && document.activeElement === document.body) carry(document.querySelector(".panel .sections, #screen button.primary"));
  });
})();
