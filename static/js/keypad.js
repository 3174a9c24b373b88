// Percentile dice are sent as soon as both are chosen, and digits go to the keypad from anywhere.
// Only the way of giving a face that was used last is left holding anything.
const keypad = (() => {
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

  // type puts a digit in the box, and reports whether it could.
  function type(key) {
    if (!/^\d$/.test(key) || !box()) return false;
    box().focus();
    box().value += key;
    box().dispatchEvent(new Event("input", { bubbles: true }));
    return true;
  }

  // Keys that come while a face is on its way are for the next die, whose box is yet to come.
  function typeAhead(key) {
    if (key === "Enter") box()?.form.requestSubmit();
    else if (key !== "Backspace") type(key);
    else if (box()) box().value = box().value.slice(0, -1);
  }

  let typing = false; // a face has been begun, and not yet ended with Enter
  document.addEventListener("keyup", () => (arrowing = false));
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    arrowing = key.startsWith("Arrow");
    if (!box() || (target !== box() && target.closest("input:not([type=radio]), textarea, select"))) return;
    const digit = /^\d$/.test(key);
    if (press.behind() && (digit || (typing && (key === "Enter" || key === "Backspace")))) {
      press.drop(event);
      press.inTurn(() => typeAhead(key), true);
    } else if (digit) {
      box().focus();
    }
    typing = digit || (typing && key === "Backspace");
  }, true);

  return { type };
})();
