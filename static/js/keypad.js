// Percentile dice are sent as soon as both are chosen, and digits go to the keypad from anywhere.
document.addEventListener("change", (event) => {
  const form = event.target.closest(".keypad form");
  if (event.target.type === "radio" && form?.elements.tens.value && form.elements.units.value) form.requestSubmit();
});

document.addEventListener("keydown", (event) => {
  if (/^\d$/.test(event.key) && !event.target.closest("input:not([type=radio]), textarea, select")) {
    document.querySelector(".keypad [name=face]")?.focus();
  }
}, true);
