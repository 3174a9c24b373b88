// Carries the keyboard's focus across a swap: into a panel that has opened, or else to the gold
// button. It stays put only where the user has put it, on something other than the gold button.
const focusKeeper = (() => {
  const panelOf = () => document.querySelector(".panel");
  const gold = () => document.querySelector("#keypad button.primary") ?? document.querySelector("#screen button.primary");
  let carried = null;
  let had = {};

  function carry(to) {
    carried = to;
    to?.focus({ preventScroll: true });
  }

  function enter(opened) {
    // A panel that answers is there to be typed in, unless that would raise a keyboard over it.
    const box = opened.querySelector(":scope:has(> .answer) input[dir]");
    if (!box || matchMedia("(pointer: coarse)").matches) return carry(opened.querySelector(".sections"));
    carry(box);
    box.select();
  }

  document.addEventListener("keydown", ({ key }) => key === "Tab" && (carried = null));
  document.addEventListener("htmx:before:swap", () => {
    const focused = document.activeElement;
    had = { panel: panelOf()?.id, focus: focused !== document.body, gold: focused === gold() || (focused === carried && focused.matches("button")) };
  });
  document.addEventListener("htmx:after:swap", () => {
    if (document.querySelector(".workshop")) return; // whose gold button leads away, and which keeps its own focus
    if (panelOf() && panelOf().id !== had.panel) enter(panelOf());
    else if (had.focus && document.activeElement === document.body) carry(document.querySelector(".panel .sections") ?? gold());
    else if (had.gold && document.activeElement !== gold()) carry(gold() ?? document.activeElement);
  });

  // The name that a newcomer is offered gives way to what they type.
  const offeredName = document.querySelector("[data-action=join] [name=name]");
  const selectIfUntouched = () => offeredName.value === offeredName.defaultValue && offeredName.select();
  for (const arrival of ["focus", "click"]) offeredName?.addEventListener(arrival, selectIfUntouched);
  if (offeredName === document.activeElement) selectIfUntouched();

  return { gold, carried: () => (document.activeElement === carried ? carried : null) };
})();
