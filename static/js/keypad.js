// Percentile dice are sent as soon as both are chosen, and digits go to the keypad from anywhere.
// Only the way of giving a face that was used last is left holding anything.
(() => {
  document.documentElement.classList.add("scripted");
  const box = () => document.querySelector(".keypad [name=face]");
  let arrowing = false; // arrows choose each digit that they pass, so those wait for Enter

  document.addEventListener("click", ({ target }) => {
    if (!target.matches(".keypad [type=radio]")) return;
    box().value = "";
    if (!arrowing && target.form.checkValidity()) target.form.requestSubmit();
  });

  document.addEventListener("input", ({ target }) => {
    if (target !== box()) return;
    target.setCustomValidity("");
    document.querySelector(".keypad .percentile")?.reset();
  });

  document.addEventListener("invalid", ({ target }) => target === box() && target.setCustomValidity("Give the face that the die shows."), true);

  // A face that was refused is of no more use, and the next must not be typed after it.
  document.addEventListener("press:end", ({ detail: { form, done } }) => {
    if (!done && form.matches(".keypad form")) form.reset();
  });

  document.addEventListener("keyup", () => (arrowing = false));
  document.addEventListener("keydown", (event) => {
    arrowing = event.key.startsWith("Arrow");
    if (/^\d$/.test(event.key) && !event.target.closest("input:not([type=radio]), textarea, select")) box()?.focus();
  }, true);
})();
